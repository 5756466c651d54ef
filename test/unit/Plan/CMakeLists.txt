# The plan's headers need neither LLVM nor MLIR.
sluice_add_unittest(PlanTests SOURCES PlanTest.cpp PRIVATE Sluice::Plan)
sluice_add_unittest(LinkedPlanTests USES_MLIR SOURCES LinkedPlanTest.cpp PRIVATE Sluice::Compiler Sluice::Dialect)
