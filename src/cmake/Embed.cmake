# A script that writes OUTPUT: C source for SYMBOL, an array of embedded_file with FILES, named from FOLDER.

set(entries "")
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH name ${FOLDER} ${file})
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND entries "    {\"${name}\", (const unsigned char[]){${bytes}0}, ${size}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"base/embedded.h\"\n\nconst embedded_file ${SYMBOL}[] = {\n${entries}    {0},\n};\n")
