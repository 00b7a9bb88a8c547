# What find_package(libcudacxx) gives a project.

if(NOT TARGET libcudacxx::libcudacxx)
  get_filename_component(_libcudacxx_include "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
  add_library(libcudacxx::libcudacxx INTERFACE IMPORTED GLOBAL)
  target_include_directories(libcudacxx::libcudacxx INTERFACE "${_libcudacxx_include}")
endif()
