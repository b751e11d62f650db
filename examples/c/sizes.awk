# Copies gridstep.h.in, with the capacity and the structs' sizes in place of the line @BUILD@.
# The files before it list the "NAME NUMBER" lines of one target each.

FILENAME ~ /sizes$/ {
    if ($1 ~ /_MAX_/) {
        capacity[$1] = $2
    } else if ($1 ~ /_WORDS$/) {
        sizes = sizes "#define " $1 " " $2 "\n"
    } else {
        # POINTER_SIZE sorts last. The header tells targets apart by nothing else.
        if ($2 in by_pointer_size && by_pointer_size[$2] != sizes) {
            print "gridstep: " FILENAME " needs a header of its own" >"/dev/stderr"
            exit 1
        }
        by_pointer_size[$2] = sizes
        sizes = ""
    }
    next
}

$0 == "@BUILD@" {
    print "// The largest map. To change it, build again with `make ROWS=... COLS=...`."
    print "#define GRIDSTEP_MAX_ROWS " capacity["GRIDSTEP_MAX_ROWS"]
    print "#define GRIDSTEP_MAX_COLS " capacity["GRIDSTEP_MAX_COLS"]
    print "\n// The sizes of the opaque structs, as the Rust compiler laid them out."
    keyword = "#if"
    for (bytes = 4; bytes <= 8; bytes *= 2) {
        if (bytes in by_pointer_size) {
            printf "%s UINTPTR_MAX == UINT%d_MAX\n%s", keyword, 8 * bytes, by_pointer_size[bytes]
            keyword = "#elif"
        }
    }
    print "#else"
    print "#error \"gridstep.h was built for other targets: add this one to TARGETS\""
    print "#endif"
    next
}

{ print }
