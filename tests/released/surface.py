"""What outside programs can lean on, as lines of text. A later version may add lines, and never lose one."""

import inspect

import core

_LIMITS = ("min_value", "max_value", "min_length", "max_length")


def command_lines(node, path="/"):
    """Yield a line for each command, option and choice in a command's payload."""
    path = f"{path}{node['name']}"
    limits = "".join(f" {key}={node[key]}" for key in _LIMITS if node.get(key) is not None)
    yield f"{path}: type {node['type']}{limits}"
    for key in ("contexts", "integration_types"):
        yield from (f"{path}: {key} has {value}" for value in node.get(key) or ())
    for choice in node.get("choices", ()):
        yield f"{path}: choice {choice['name']} = {choice['value']}"
    if node["type"] == 3 and not node.get("choices"):
        yield f"{path}: any text"
    options = node.get("options", ())
    if node["type"] == 1 and all(option["type"] > 2 for option in options):
        yield f"{path}: requires {[option['name'] for option in options if option['required']]}"
    for option in options:
        yield from command_lines(option, f"{path} ")


def library_lines():
    """Yield a line for each public name of `core`, each member of its classes, and each argument."""
    for name in core.__all__:
        public = getattr(core, name)
        yield name
        if inspect.isclass(public) or inspect.isfunction(public):
            yield from _argument_lines(name, public)
        if inspect.isclass(public):
            yield from _member_lines(name, public)


def _member_lines(name, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("core")]
    members = {member for base in ours for member in (*vars(base), *getattr(base, "__dataclass_fields__", ()))}
    for member in sorted(members):
        value = getattr(cls, member, None)
        is_operator = member.endswith("__") and inspect.isfunction(value) and "init" not in member
        if is_operator and member not in ("__getstate__", "__setstate__", "__replace__"):
            yield f"{name}.{member}"
        elif not member.startswith("_"):
            yield f"{name}.{member}"
            if callable(value):
                yield from _argument_lines(f"{name}.{member}", value)


def _argument_lines(name, function):
    arguments = inspect.signature(function).parameters.values()
    yield f"{name} requires {[argument.name for argument in arguments if argument.default is argument.empty]}"
    for place, argument in enumerate(arguments):
        where = "by keyword" if argument.kind is argument.KEYWORD_ONLY else f"at {place}"
        default = argument.default
        shown = f" = {default!r}" if isinstance(default, int | str | tuple | None) else ""
        yield f"{name} takes {argument.name} {where}{shown}"
