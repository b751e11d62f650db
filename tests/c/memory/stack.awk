# Reads `objdump -td` of a whole archive, for Arm or AVR, and prints each exported function with
# the most stack that any input can make it use: the frames on its deepest chain of calls.

function number(text,    value, i) {
    sub(/^#-?/, "", text)
    if (text !~ /^0x/) return text + 0
    for (i = 3; text ~ /^0x/ && substr(text, i, 1) ~ /[0-9a-fA-F]/; i++)
        value = 16 * value + index("0123456789abcdef", tolower(substr(text, i, 1))) - 1
    return value
}

function depth(name,    list, count, i, below, most) {
    if (name in on_the_chain) {
        # Only a guess at an indirect call may lead back: the library has no recursion.
        if (name !~ /fmt|indirect/) fail("recursion in " name)
        return 0
    }
    on_the_chain[name]
    count = split(callees[name], list)
    for (i = 1; i <= count; i++) if ((below = depth(list[i])) > most) most = below
    delete on_the_chain[name]
    return frame[name] + most
}

function calls(caller, callee) {
    if (caller != callee && !((caller, callee) in known)) callees[caller] = callees[caller] " " callee
    known[caller, callee]
}

function fail(why) {
    print "stack.awk: " why >"/dev/stderr"
    exit 1
}

/file format elf32-avr/ { return_address = 2 }
# Equal functions share their code, which then bears only one of their names.
$2 == "g" && $NF ~ /^gridstep_/ && $NF !~ /_internal_/ { exported[$NF] = $1 "" }
$3 == "F" { size[$1, $NF] = number("0x" $5) }
/>:$/ {
    label[$1] = name = substr($2, 2, length($2) - 3)
    frame[name] = return_address
    end = size[$1, name] ? number("0x" $1) + size[$1, name] : 0
    # Only core::fmt calls through pointers, to what formats or writes.
    if (name ~ /Display|Write/) calls("indirect", name)
    next
}

# The first member's copy of the maze hooks has lost its names, and nothing calls it.
end && $1 ~ /:$/ && number("0x" $1) >= end { next }

# Arm
$2 ~ /^push/ && /{/ || $2 ~ /^stmdb/ && $3 == "sp!," { frame[name] += 4 * split(substr($0, index($0, "{")), list, ",") }
$2 ~ /^sub/ && $3 == "sp," { frame[name] += number($4 == "sp," ? $5 : $4) }
$2 ~ /^str/ && /\[sp, #-[0-9]+\]!/ { frame[name] += number(substr($0, index($0, "#"))) }
$2 == "add" && $3 == "sp," && $4 ~ /^r/ { fail("a frame of unknown size in " name) }
$2 ~ /^(blx|bx)/ && $3 != "lr" { calls(name, "indirect") }

# AVR reads the stack pointer into a pair of registers, and then subtracts.
$2 == "push" && !/{/ { frame[name]++ }
$2 == "in" && $4 == "0x3e" { pointer_read_at = NR }
NR == pointer_read_at + 1 && $2 ~ /^(sbiw|subi)$/ { low = number($4); if ($2 == "sbiw") frame[name] += low }
NR == pointer_read_at + 2 && $2 == "sbci" && number($4) < 128 { frame[name] += 256 * number($4) + low }
$2 == "icall" { calls(name, "indirect") }

$2 ~ /^(b|r?call|r?jmp)/ && $NF ~ /^<[^+]*>$/ { calls(name, substr($NF, 2, length($NF) - 2)) }

END { for (name in exported) print name, depth(label[exported[name]]) }
