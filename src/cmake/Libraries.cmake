# The whole library, shared and static: the core's parts, and the rest in place of its stand-ins.

get_property(rest_parts GLOBAL PROPERTY HEXWORLD_REST_PARTS)
set(parts ${core_parts} ${rest_parts})
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
get_property(libraries GLOBAL PROPERTY HEXWORLD_LIBRARIES)
list(PREPEND libraries m Threads::Threads)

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
target_link_libraries(hexworld_shared PRIVATE ${libraries})
target_link_options(hexworld_shared PRIVATE LINKER:--version-script=${export_list})
set_target_properties(hexworld_shared PROPERTIES LINK_DEPENDS ${export_list} VERSION ${version}
                      SOVERSION ${major_version})
hexworld_publish(hexworld_shared hexworld hexworld)

hexworld_static_library(static hexworld ${parts})
list(TRANSFORM libraries REPLACE ".+" "$<LINK_ONLY:\\0>" OUTPUT_VARIABLE linked) # Not their compiler flags.
target_link_libraries(hexworld_static INTERFACE "$<BUILD_INTERFACE:${linked}>"
                                                "$<INSTALL_INTERFACE:${private_flags}>")

# With its inside in reach, for the tests.
get_property(layers GLOBAL PROPERTY HEXWORLD_LAYERS)
add_library(hexworld_internal STATIC ${objects})
target_link_libraries(hexworld_internal INTERFACE hexworld_headers ${layers} ${libraries}
                                                  $<TARGET_NAME_IF_EXISTS:hexworld_glad>)
