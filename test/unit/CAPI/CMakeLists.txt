sluice_add_unittest(CAPITests SOURCES CompileTest.cpp PRIVATE Sluice::CAPI)
# As many of them as this build has.
list(JOIN SLUICE_TARGETS " " targets)
string(TOLOWER "${targets}" targets)
target_compile_definitions(CAPITests PRIVATE "SLUICE_TEST_TARGETS=\"${targets}\"")
