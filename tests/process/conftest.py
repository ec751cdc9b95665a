import pytest

from tests.stand_in.server import TOKEN, StandIn


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        yield stand_in
        assert TOKEN not in stand_in.log
