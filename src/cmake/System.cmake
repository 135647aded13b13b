# Picks the folder of src/os/ that is named after the system being built for. Such a folder holds:
#
#     machine.c, thread.c   what os/machine.h and os/thread.h declare
#     thread_types.h        the types of os/thread.h; the folder's headers are included as "system/<file>"
#     system.cmake          flags for all sources, and what a user links beside the core: core_libraries within the
#                           build, and core_flags once it is installed

string(TOLOWER ${CMAKE_SYSTEM_NAME} system_name)
set(system_folder ${PROJECT_SOURCE_DIR}/src/os/${system_name})
if(NOT EXISTS ${system_folder}/system.cmake)
    message(FATAL_ERROR "hexworld has no port to ${CMAKE_SYSTEM_NAME}. src/cmake/System.cmake says what one needs.")
endif()

file(GLOB other_system_folders ${PROJECT_SOURCE_DIR}/src/os/*/system.cmake)
list(TRANSFORM other_system_folders REPLACE "/system\\.cmake$" "")
list(REMOVE_ITEM other_system_folders ${system_folder})

include(${system_folder}/system.cmake)
