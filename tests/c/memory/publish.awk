# Copies the second file, with each table of the first between its marker and `<!-- end -->`.

NR == FNR { if (/^<!--/) marker = $0; else table[marker] = table[marker] $0 "\n"; next }
$0 == "<!-- end -->" { is_stale = 0 }
!is_stale { print }
$0 in table { print "\n" table[$0]; is_stale = 1 }
