# Lets a cross build use this machine's FlatBuffers, Vulkan headers and doctest: of those it takes only
# headers, and flatc. Their folder comes last, so that the C library's headers are the target's.

set(CMAKE_C_FLAGS_INIT "-idirafter /usr/include")
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
list(APPEND CMAKE_SYSTEM_INCLUDE_PATH /usr/include)
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /usr /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake)
