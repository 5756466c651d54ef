sluice_add_unittest(InterpreterTests SOURCES InterpreterTest.cpp PRIVATE Sluice::Interpreter)
