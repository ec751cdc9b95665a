"""The ids of the buttons under sheets and imports."""

from bot.messages.actions import Action, Count, Id
from core.sheets.stat_blocks.block import Skills


class PasteSheets(Action, name="paste"):
    pass


class PreviewImport(Action, name="preview"):
    draft: Id
    skills: Skills
    page: Count


class SaveImport(Action, name="save"):
    draft: Id
    skills: Skills


class DropImport(Action, name="drop"):
    draft: Id


class ShowSheet(Action, name="sheet"):
    sheet: Id
    page: Count


class ListSheets(Action, name="sheets"):
    page: Count


class DeleteSheet(Action, name="delete"):
    sheet: Id
