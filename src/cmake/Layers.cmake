# Functions that the source folders' build is made of.

# The warnings that all of the product's source is held to.
function(hexworld_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes
                           $<$<BOOL:${HEXWORLD_STRICT}>:-Werror>)
endfunction()

# Lets `target`, or what links it, as `scope` says, include the files of `folder` as "name/file.h", and no others.
function(hexworld_expose target scope name folder)
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)
    target_include_directories(${target} ${scope} ${root})
endfunction()

# Compiles the sources that follow, with the headers of the layers so far.
function(hexworld_objects target)
    get_property(layers GLOBAL PROPERTY HEXWORLD_LAYERS)
    add_library(${target} OBJECT ${ARGN})
    target_link_libraries(${target} PRIVATE hexworld_headers ${layers})
    hexworld_warnings(${target})
endfunction()

# Makes src/<name> the next layer of the library. It sees the headers of earlier layers only, so dependencies
# run one way. Its sources are hexworld_core_<name>, but for those that match the patterns after BEYOND_CORE: they are
# hexworld_rest_<name>, which alone may use the libraries after USING. The folders after LEAVING_OUT are not built.
function(hexworld_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "BEYOND_CORE;USING;LEAVING_OUT")
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    add_library(hexworld_layer_${name} INTERFACE)
    hexworld_expose(hexworld_layer_${name} INTERFACE ${name} ${folder})
    set_property(GLOBAL APPEND PROPERTY HEXWORLD_LAYERS hexworld_layer_${name})

    file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${folder}/*.c)
    foreach(left_out IN LISTS layer_LEAVING_OUT)
        file(GLOB_RECURSE unbuilt ${left_out}/*.c)
        list(REMOVE_ITEM core_sources ${unbuilt})
    endforeach()
    if(layer_BEYOND_CORE)
        list(TRANSFORM layer_BEYOND_CORE PREPEND ${folder}/)
        file(GLOB_RECURSE rest_sources ${layer_BEYOND_CORE})
        list(REMOVE_ITEM core_sources ${rest_sources})
    endif()
    if(core_sources)
        hexworld_objects(hexworld_core_${name} ${core_sources})
        set_property(GLOBAL APPEND PROPERTY HEXWORLD_CORE_PARTS hexworld_core_${name})
    endif()
    if(layer_BEYOND_CORE AND NOT HEXWORLD_CORE_ONLY)
        hexworld_objects(hexworld_rest_${name} ${rest_sources})
        target_link_libraries(hexworld_rest_${name} PRIVATE ${layer_USING})
        set_property(GLOBAL APPEND PROPERTY HEXWORLD_REST_PARTS hexworld_rest_${name})
        set_property(GLOBAL APPEND PROPERTY HEXWORLD_LIBRARIES ${layer_USING})
    endif()
endfunction()

# Makes `target` a library for users, hexworld::<name>, in a file called lib<file>.
function(hexworld_publish target name file)
    add_library(hexworld::${name} ALIAS ${target})
    target_link_libraries(${target} INTERFACE $<BUILD_INTERFACE:hexworld_headers>)
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME ${file} LINKER_LANGUAGE C)
    if(is_top_level)
        set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    endif()
endfunction()

# Publishes hexworld_<name>, made of the object libraries that follow. Only its hw_ names are global: the others have
# no prefix, and would clash with a user's. Once the objects are linked into one, they need no global names.
function(hexworld_static_library name file)
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    set(merged ${CMAKE_CURRENT_BINARY_DIR}/${file}.o)
    add_custom_command(OUTPUT ${merged} DEPENDS ${ARGN} ${objects} COMMAND_EXPAND_LISTS VERBATIM
        COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${merged}.whole ${objects}
        COMMAND ${CMAKE_OBJCOPY} --localize-hidden --wildcard --keep-global-symbol=hw_* ${merged}.whole ${merged})
    add_library(hexworld_${name} STATIC ${merged})
    hexworld_publish(hexworld_${name} ${name} ${file})
endfunction()

# Gives `target` an array of embedded_file called `symbol`: the files that follow, named by their path from
# `folder`.
function(hexworld_embed_files target symbol folder)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    set(script ${PROJECT_SOURCE_DIR}/src/cmake/Embed.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${ARGN} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DFOLDER=${folder} "-DFILES=${ARGN}" -DOUTPUT=${source}
                -P ${script})
    target_sources(${target} PRIVATE ${source})
endfunction()

# The same for the files of `folder` that match the patterns that follow.
function(hexworld_embed target symbol folder)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    hexworld_embed_files(${target} ${symbol} ${folder} ${files})
endfunction()
