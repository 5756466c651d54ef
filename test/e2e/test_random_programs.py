"""Random programs with random configs give exactly what upstream's plain loops give.

A seed stands for a batch of programs. SLUICE_SEEDS=100:200 hunts for longer.
"""

import pytest
from random_programs import random_program
from support import cuda, seeds
from support.programs import check_all
from support.upstream import compute_expected

BATCH = 20


@pytest.mark.targets("cpu", "vm", "vulkan", *cuda.IF_THOROUGH)
@pytest.mark.parametrize("seed", seeds(1, 5))
def test_random_programs(sluice, target, seed):
    programs = [random_program(target, number) for number in range(seed * BATCH, (seed + 1) * BATCH)]
    compute_expected(sluice, programs)
    check_all(sluice, programs)
