add_subdirectory(sluice-opt)
add_subdirectory(sluice-tblgen)
add_subdirectory(sluice-run)
