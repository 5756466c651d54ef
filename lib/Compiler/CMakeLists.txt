# The tensor compiler. It may use Support, the language, and the formats that the runtime reads. The tuner alone
# runs programs, and so links the whole runtime.

add_subdirectory(Analysis)
add_subdirectory(Dialect)
add_subdirectory(Codegen)
add_subdirectory(Dispatch)
add_subdirectory(Host)
add_subdirectory(Instrument)
add_subdirectory(Math)
add_subdirectory(Target)
add_subdirectory(Input)
if(SLUICE_WITH_ONNX)
  add_subdirectory(ONNX)
endif()
add_subdirectory(Strategy)
add_subdirectory(Driver)
add_subdirectory(CAPI)
add_subdirectory(Tuner)
