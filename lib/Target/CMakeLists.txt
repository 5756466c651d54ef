add_subdirectory(CPU)
add_subdirectory(VM)
add_subdirectory(GPU)
add_subdirectory(Vulkan)
