# Links MLIR and LLVM, shared or static. Sluice's archives suit both, so a user of the package chooses anew.

set(SLUICE_LLVM_LINKAGE "" CACHE STRING "Link MLIR and LLVM as 'shared' or 'static' (default: shared if they can be)")
set_property(CACHE SLUICE_LLVM_LINKAGE PROPERTY STRINGS "" shared static)

# Where LLVM was built to be shared, the archives of MLIR and lld name libLLVM. One copy of LLVM must serve all.
function(_sluice_replace_shared_llvm)
  foreach(library IN LISTS ARGN)
    if(NOT TARGET ${library})
      continue()
    endif()
    get_target_property(needs ${library} INTERFACE_LINK_LIBRARIES)
    if(needs)
      list(TRANSFORM needs REPLACE "^(LLVM|\\$<LINK_ONLY:LLVM>)$" SluiceStaticLLVM)
      set_property(TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES ${needs})
    endif()
  endforeach()
endfunction()

# Gives the interface library `target` the headers and libraries of MLIR and LLVM, which have been found.
function(sluice_link_upstream target)
  set(linkage ${SLUICE_LLVM_LINKAGE})
  if(NOT linkage AND TARGET MLIR AND TARGET LLVM)
    set(linkage shared)
  elseif(NOT linkage)
    set(linkage static)
  endif()

  if(linkage STREQUAL "shared")
    if(NOT TARGET MLIR OR NOT TARGET LLVM)
      message(FATAL_ERROR "SLUICE_LLVM_LINKAGE is 'shared', but ${LLVM_CMAKE_DIR} has no shared MLIR and LLVM.")
    endif()
    set(libraries MLIR LLVM)
    # By its path: the CMake target would bring a second, static LLVMSupport.
    get_target_property(parser LLVMTableGen LOCATION)
  elseif(linkage STREQUAL "static")
    llvm_map_components_to_libnames(llvm ${LLVM_TARGETS_TO_BUILD}
      BitWriter CodeGen Coroutines FrontendOpenMP IRReader Linker MCDisassembler MIRParser Object Option Passes Plugins
      SupportLSP)
    add_library(SluiceStaticLLVM INTERFACE IMPORTED)
    target_link_libraries(SluiceStaticLLVM INTERFACE ${llvm})
    _sluice_replace_shared_llvm(${MLIR_EXPORTED_TARGETS})
    set(libraries MLIROptLib MLIRRegisterAllDialects MLIRRegisterAllExtensions MLIRRegisterAllPasses
      MLIRTargetCpp MLIRToLLVMIRTranslationRegistration SluiceStaticLLVM)
    set(parser LLVMTableGen)
  else()
    message(FATAL_ERROR "SLUICE_LLVM_LINKAGE is '${linkage}', but must be 'shared' or 'static'.")
  endif()

  foreach(folder IN LISTS LLVM_INCLUDE_DIRS MLIR_INCLUDE_DIRS)
    target_include_directories(${target} SYSTEM INTERFACE $<BUILD_INTERFACE:${folder}>)
  endforeach()
  list(TRANSFORM libraries REPLACE ".+" "$<BUILD_INTERFACE:\\0>")
  target_link_libraries(${target} INTERFACE ${libraries})
  target_compile_features(${target} INTERFACE cxx_std_17)
  set_property(TARGET ${target} PROPERTY SLUICE_TABLEGEN_PARSER ${parser})
endfunction()

# Makes lld, which has been found, link the same LLVM as all else.
function(sluice_adapt_lld)
  if(TARGET SluiceStaticLLVM)
    _sluice_replace_shared_llvm(lldCommon lldELF)
    target_link_libraries(lldELF INTERFACE LLVMDTLTO LLVMLTO)
  endif()
endfunction()

# Declares the library `target`, which tells Sluice::Model where sluice-tblgen and the .td files are. It is
# compiled by whoever links, so that the package's own archives hold no such path.
function(sluice_add_location target tools)
  set(literals "")
  foreach(folder IN ITEMS "${tools}" LISTS ARGN)
    string(REGEX REPLACE "[\\\"]" "\\\\\\0" folder "${folder}")
    string(APPEND literals "\"${folder}\", ")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
    "namespace sluice::plan {\nextern const char *const kLinkedFolders[] = {@literals@nullptr};\n}\n")
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${source})
  set_property(TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE ON)
endfunction()
