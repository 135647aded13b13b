# A script that writes each shader of FOLDER into OUTPUT with its includes spelled out, since core OpenGL has
# no #include. A file is included once.

cmake_minimum_required(VERSION 3.18)

file(GLOB shaders RELATIVE ${FOLDER} ${FOLDER}/*.comp ${FOLDER}/*.vert ${FOLDER}/*.frag)
foreach(shader IN LISTS shaders)
    file(READ ${FOLDER}/${shader} text)
    set(seen "")
    while(text MATCHES "#include \"([^\"]+)\"")
        set(line "${CMAKE_MATCH_0}")
        set(name "${CMAKE_MATCH_1}")
        set(included "")
        if(NOT name IN_LIST seen)
            file(READ ${FOLDER}/${name} included)
            list(APPEND seen ${name})
        endif()

        string(FIND "${text}" "${line}" start)
        string(LENGTH "${line}" length)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${text}" 0 ${start} before)
        string(SUBSTRING "${text}" ${end} -1 after)
        set(text "${before}${included}${after}")
    endwhile()
    string(REPLACE "#pragma once\n" "" text "${text}")
    file(WRITE ${OUTPUT}/${shader} "${text}")
endforeach()
