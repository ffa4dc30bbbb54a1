# Gets the pinned source archive of a library, checks it, and unpacks it in the build folder.

set(default_downloads "$ENV{THRONG_DOWNLOADS}")
if(NOT default_downloads)
  set(default_downloads "${PROJECT_BINARY_DIR}/downloads")
endif()
set(THRONG_DOWNLOADS "${default_downloads}" CACHE PATH
  "Where source archives are looked for, under any name, and where missing ones are downloaded to")

# Sets `result` to the file in THRONG_DOWNLOADS that has one of the checksums, or to nothing.
function(throng_find_archive result)
  set(${result} "" PARENT_SCOPE)
  file(GLOB archives LIST_DIRECTORIES false "${THRONG_DOWNLOADS}/*.tar.*")
  foreach(archive IN LISTS archives)
    file(SHA256 "${archive}" checksum)
    if(checksum IN_LIST ARGN)
      set(${result} "${archive}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Downloads a file of a Debian source package from this machine's mirror, with apt's own settings.
function(throng_download_with_apt path checksum)
  set(helper /usr/lib/apt/apt-helper)
  if(NOT EXISTS "${helper}")
    return()
  endif()
  execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)"
    OUTPUT_VARIABLE mirrors)
  string(REPLACE "\n" ";" mirrors "${mirrors}")
  list(FILTER mirrors INCLUDE REGEX "/debian(\\.list)?/$")
  list(REMOVE_DUPLICATES mirrors)
  cmake_path(GET path FILENAME name)
  foreach(mirror IN LISTS mirrors)
    execute_process(
      COMMAND "${helper}" download-file "${mirror}pool/main/${path}" "${THRONG_DOWNLOADS}/${name}"
              "SHA256:${checksum}"
      RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
    if(NOT failure)
      return()
    endif()
  endforeach()
endfunction()

# throng_unpack(NAME [DEBIAN path checksum] UPSTREAM url checksum KEEP pattern...)
#
# Sets NAME_source to the folder of the unpacked files. The archive comes from THRONG_DOWNLOADS, or
# else from Debian's pool, or else from the library's makers.
function(throng_unpack name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEBIAN;UPSTREAM;KEEP")
  list(POP_FRONT arg_DEBIAN debian_path debian_checksum)
  list(POP_FRONT arg_UPSTREAM url checksum)
  set(folder "${PROJECT_BINARY_DIR}/third_party/${name}")
  set(${name}_source "${folder}" PARENT_SCOPE)
  string(SHA1 stamp "${checksum};${arg_KEEP}")
  if(EXISTS "${folder}/${stamp}")
    return()
  endif()

  throng_find_archive(archive ${checksum} ${debian_checksum})
  if(NOT archive)
    message(STATUS "Downloading the source of ${name}")
    file(MAKE_DIRECTORY "${THRONG_DOWNLOADS}")
  endif()
  if(NOT archive AND debian_path)
    throng_download_with_apt("${debian_path}" ${debian_checksum})
    throng_find_archive(archive ${debian_checksum})
  endif()
  if(NOT archive)
    set(download "${THRONG_DOWNLOADS}/${name}-${checksum}.tar.gz")
    file(DOWNLOAD "${url}" "${download}" STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 60)
    throng_find_archive(archive ${checksum})
  endif()
  if(NOT archive)
    file(REMOVE "${download}")
    list(POP_FRONT status code reason)
    if(code EQUAL 0)
      set(reason "its checksum is wrong")
    endif()
    message(FATAL_ERROR "Throng needs the source of ${name}, and could not download it: ${reason}. "
      "Save ${url} (SHA-256 ${checksum}) in ${THRONG_DOWNLOADS}, or set THRONG_DOWNLOADS to a "
      "folder that holds it.")
  endif()

  file(REMOVE_RECURSE "${folder}" "${folder}.new")
  list(TRANSFORM arg_KEEP PREPEND "*/")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${folder}.new" PATTERNS ${arg_KEEP} TOUCH)
  file(GLOB top "${folder}.new/*")
  file(RENAME "${top}" "${folder}")
  file(REMOVE_RECURSE "${folder}.new")
  file(TOUCH "${folder}/${stamp}")
endfunction()
