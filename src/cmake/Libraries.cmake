# The shared and the static libhexworld, made from the layers' `objects` and `libraries`. In both, only hw_ names
# are global: the others have no prefix, and would clash with a user's.

# What a user links beside the static library, as plain flags, since they do not have this build's targets.
set(private_flags "")
foreach(library IN LISTS libraries)
    if(library MATCHES "^PkgConfig::(.+)")
        list(APPEND private_flags ${${CMAKE_MATCH_1}_LDFLAGS})
    elseif(library STREQUAL "Threads::Threads")
        list(APPEND private_flags -pthread)
    elseif(TARGET ${library} AND library MATCHES "^(.+)::")
        list(GET ${CMAKE_MATCH_1}_LIBRARIES 0 file)
        get_filename_component(name ${file} NAME_WE)
        string(REGEX REPLACE "^lib" "-l" flag ${name})
        list(APPEND private_flags ${flag})
    elseif(NOT TARGET ${library})
        list(APPEND private_flags -l${library})
    endif()
endforeach()
list(TRANSFORM CMAKE_C_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE needless_flags)
list(REMOVE_ITEM private_flags -L/usr/lib ${needless_flags})
list(REMOVE_DUPLICATES private_flags)

set(export_list ${CMAKE_CURRENT_LIST_DIR}/exports.map)
add_library(hexworld_shared SHARED ${objects})
target_link_libraries(hexworld_shared PRIVATE ${libraries} INTERFACE $<BUILD_INTERFACE:public_headers>)
target_link_options(hexworld_shared PRIVATE LINKER:--version-script=${export_list})
set_target_properties(hexworld_shared PROPERTIES EXPORT_NAME hexworld LINK_DEPENDS ${export_list}
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# Once the objects are linked into one, their references to each other need no global names.
set(merged ${CMAKE_CURRENT_BINARY_DIR}/hexworld.o)
add_custom_command(OUTPUT ${merged} DEPENDS ${parts} ${objects} COMMAND_EXPAND_LISTS VERBATIM
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${merged}.whole ${objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden --wildcard --keep-global-symbol=hw_* ${merged}.whole ${merged})
add_library(hexworld_static STATIC ${merged})
target_link_libraries(hexworld_static INTERFACE "$<BUILD_INTERFACE:public_headers;${libraries}>"
                                                "$<INSTALL_INTERFACE:${private_flags}>")
set_target_properties(hexworld_static PROPERTIES EXPORT_NAME static)

set_target_properties(hexworld_shared hexworld_static PROPERTIES OUTPUT_NAME hexworld LINKER_LANGUAGE C
                      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
