add_subdirectory(sluice-opt)
