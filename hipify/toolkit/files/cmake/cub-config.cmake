# What find_package(CUB) gives a project.

if(NOT TARGET CUB::CUB)
  get_filename_component(_cub_include "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
  add_library(CUB::CUB INTERFACE IMPORTED GLOBAL)
  target_include_directories(CUB::CUB INTERFACE "${_cub_include}")
endif()
