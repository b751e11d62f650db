# Sets GRIDSTEP_TARGET from what the compiler makes of the project's flags, unless the user has.

set(GRIDSTEP_TARGET "" CACHE STRING
    "host, atmega328p or a Rust target such as thumbv7m-none-eabi; empty asks the compiler")

function(gridstep_ask_the_compiler)
    # try_compile sees CMAKE_C_FLAGS by itself, but not add_compile_options().
    get_directory_property(options COMPILE_OPTIONS)
    list(TRANSFORM options REPLACE "^SHELL:" "")
    list(FILTER options INCLUDE REGEX "^(-m|--target=)")

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/probe)
    set(probe ${folder}/probe.c)
    if(NOT CMAKE_C_COMPILER_LOADED)
        set(probe ${folder}/probe.cpp)
    endif()
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/probe.h ${probe} COPYONLY)
    try_compile(gridstep_probe_compiles ${folder} ${probe}
        COMPILE_DEFINITIONS ${options} OUTPUT_VARIABLE output)
    string(REGEX MATCH "gridstep_target=([a-z0-9.-]+)" found "${output}")
    set(target ${CMAKE_MATCH_1})

    if(target STREQUAL "xtensa")
        message(FATAL_ERROR "gridstep does not support Xtensa (ESP32, ESP32-S2, ESP32-S3, ESP8266)")
    elseif(target STREQUAL "unknown" AND NOT CMAKE_CROSSCOMPILING)
        set(target host)
    elseif(NOT found OR target STREQUAL "unknown")
        message(FATAL_ERROR "gridstep cannot tell the chip from the compiler's flags. Put -mcpu, "
            "-march and -mabi, or -mmcu in CMAKE_C_FLAGS, or set GRIDSTEP_TARGET.")
    endif()
    set(GRIDSTEP_TARGET ${target} PARENT_SCOPE)
endfunction()

if(NOT GRIDSTEP_TARGET)
    gridstep_ask_the_compiler()
    message(STATUS "GRIDSTEP_TARGET is ${GRIDSTEP_TARGET}, by the compiler's flags")
endif()
