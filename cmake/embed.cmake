# sinew_embed(NAME FILE): appends to the variable `code` a function of that name, which gives the file's bytes.
function(sinew_embed name file)
    # As an array, since compilers limit the length of a string literal.
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND code "std::string_view ${name}() {\n    static const unsigned char bytes[] = {${bytes}};\n"
                       "    return {reinterpret_cast<const char*>(bytes), sizeof bytes};\n}\n")
    set(code "${code}" PARENT_SCOPE)
endfunction()
