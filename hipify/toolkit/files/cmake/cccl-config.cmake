# What find_package(CCCL) gives a project.

foreach(_cccl_part Thrust CUB libcudacxx)
  find_package(${_cccl_part} CONFIG QUIET PATHS "${CMAKE_CURRENT_LIST_DIR}/.." NO_DEFAULT_PATH)
  if(NOT TARGET CCCL::${_cccl_part})
    add_library(CCCL::${_cccl_part} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(CCCL::${_cccl_part} INTERFACE ${_cccl_part}::${_cccl_part})
  endif()
endforeach()

if(NOT TARGET CCCL::CCCL)
  add_library(CCCL::CCCL INTERFACE IMPORTED GLOBAL)
  target_link_libraries(CCCL::CCCL INTERFACE CCCL::Thrust CCCL::CUB CCCL::libcudacxx)
endif()
