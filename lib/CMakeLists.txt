add_subdirectory(Dialect)
add_subdirectory(LLVM)
add_subdirectory(Target)
add_subdirectory(Compiler)
