sluice_add_unittest(ContractTests SOURCES CheckTest.cpp OpSetTest.cpp PRIVATE Sluice::Plan)
