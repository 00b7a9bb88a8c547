# Runs at the end of an installation. The project's installed headers need the generated ones.

function(_cuda_to_hip_install_headers folder compat_destination)
  set(headers "${CMAKE_INSTALL_MANIFEST_FILES}")
  list(FILTER headers INCLUDE REGEX "[.](h|hh|hpp|hxx|cuh|inl|inc|ipp|tpp|cmake)$")
  if(headers AND compat_destination)
    file(INSTALL "${folder}/" DESTINATION "${CMAKE_INSTALL_PREFIX}/${compat_destination}"
         MESSAGE_NEVER REGEX "[.](cmake|mk|json)$|/cmake$" EXCLUDE)
  elseif(headers)
    _cuda_to_hip_install_support("${folder}" "${headers}")
  endif()
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()

# A header includes them by its way to the top of the source tree, so each gets them beside it.
function(_cuda_to_hip_install_support folder headers)
  file(GLOB support "${folder}/*.h")
  # The project may have installed one-line headers of the same names, and just as new.
  set(ENV{CMAKE_INSTALL_ALWAYS} 1)
  list(FILTER headers EXCLUDE REGEX "/hipify_support/")
  foreach(header IN LISTS headers)
    file(READ "$ENV{DESTDIR}${header}" text)
    if(text MATCHES "#[ \t]*include \"([.][.]/)?hipify_support/")
      string(REPLACE "\"../hipify_support/" "\"hipify_support/" new_text "${text}")
      if(NOT "${new_text}" STREQUAL "${text}")
        file(WRITE "$ENV{DESTDIR}${header}" "${new_text}")
      endif()
      get_filename_component(destination "${header}" DIRECTORY)
      file(INSTALL ${support} DESTINATION "${destination}/hipify_support" MESSAGE_NEVER)
    endif()
  endforeach()
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()
