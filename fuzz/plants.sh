# The bugs that scripts/plants.sh plants: a name, the target that must find it and its corpus, then
# a file, the text to replace, and the faulty text. They are of three kinds: a wrong prune, a fault at
# the edge of a batch or a capacity, and a number that is cut short.

# Walker
plant "no detour beyond a poured aim's row" walk empty src/solvers/walk/walker/pour.rs \
    'odd.due.add_beyond(0, inward);' \
    '_ = odd;'

plant "a span cut short by a pause" slices empty src/solvers/walk/walker/search.rs \
    'span.rows as u8' \
    '1'

plant "a waiting span cut short by a later one" walk empty src/solvers/walk/walker/due.rs \
    '(*causes | ends).max(cause | ends)' \
    '(*causes | ends).min(cause | ends)'

plant "no step beyond the aim's row in the last word" large empty src/solvers/walk/walker/due.rs \
    '<< (2 * strip);' \
    '<< (2 * strip.min(6));'

# Random maps hardly ever enter a word at both of its ends in one level.
plant "a waiting word's second end lost" large seeds src/solvers/walk/walker/due.rs \
    'Self::ends(*causes | cause);' \
    'Self::ends(*causes); let cause = cause ^ Self::ends(cause);'

plant "a waiting word's first end lost" large seeds src/solvers/walk/walker/due.rs \
    'Self::ends(*causes | cause);' \
    'Self::ends(cause); *causes ^= Self::ends(*causes);'

plant "a reach of 16 bits" questions empty src/solvers/walk/walker/reach.rs \
    'u32::from(level) < self.0' \
    'u32::from(level) < self.0 & 0xFFFF'

plant "a detour not counted in a tie" questions empty src/solvers/walk/walker/reach.rs \
    '(self.cell.squared_distance(aim), moves, self.cell)' \
    '(self.cell.squared_distance(aim), moves.min(0), self.cell)'

plant "a checksum blind to walls below cells" slices empty src/maps/terrain.rs \
    'right.mixed_into(down.mixed_into(sum))' \
    'right.mixed_into((down & right).mixed_into(sum))'

# Pusher
plant "no flood of an island with thick corners" push empty src/solvers/push/walls.rs \
    '.without(below & here.moved_right())' \
    '.without(below | here.moved_right())'

plant "no rim beyond column 31" push empty src/solvers/push/cuts.rs \
    'wall.moved_left() | rim.without(Row::only(0));' \
    'wall.moved_left();'

plant "detours of 4 bits" push empty src/solvers/push/pusher/levels.rs \
    'Poll::Ready(Some(self.level))' \
    'Poll::Ready(Some(self.level % 16))'

plant "a plan that misses a new wall in row 31" reuse empty src/solvers/push/shell.rs \
    'rows.all(|(then, &now)|' \
    'rows.by_ref().take(31).all(|(then, &now)|'

# HeadingPusher
plant "too high a bound on a long walk" heading_push empty src/solvers/push/heading_pusher/estimate.rs \
    '{ steps } else { 6 }' \
    '{ steps } else { 6 + u32::from(quarters == 2) * 2 }'

plant "no bends counted in row 30" heading_push empty src/solvers/push/heading_pusher/bends.rs \
    'floor.0.iter().skip(1)' \
    'floor.0.iter().skip(1).take(30)'

plant "a walk's limit of 16 bits" heading_push empty src/solvers/push/heading_pusher/search.rs \
    '.saturating_sub(key),' \
    '.saturating_sub(key) & 0xFFFF,'

# HeadingWalker
plant "the goals' slack capped at 32 steps" heading_walk empty src/solvers/walk/heading_walker/search.rs \
    'None, slack as i32, NO_LIMIT);' \
    'None, slack.min(32 * u32::from(robot.costs.step)) as i32, NO_LIMIT);'

plant "an entry lost between two batches" heading_walk empty src/solvers/walk/heading_walker/trace.rs \
    '(wanted, start as u16)' \
    '(wanted, start as u16 - u16::from(start == ENTRIES_A_SLICE))'

plant "a step away of 16 bits" heading_walk empty src/solvers/walk/heading_walker/search.rs \
    '2 * u32::from(self.robot.costs.step);' \
    'u32::from(self.robot.costs.step.wrapping_mul(2));'

# DistanceField
plant "a wave's end lost in a pause" field empty src/solvers/walk/field/flood.rs \
    '(distance, last_of_wave as u16)' \
    '(distance, if tail == 1023 { tail } else { last_of_wave } as u16)'

plant "a way back struck out on the wrong side" field empty src/solvers/walk/field/flood.rs \
    'without(Up), without(Right))' \
    'without(Up), without(Up))'

plant "10-bit distances" large empty src/solvers/walk/field/flood.rs \
    '(distance + 1, tail)' \
    '((distance + 1) & 0x3FF, tail)'

# WeightedWalker
plant "an estimate too high for cheap diagonals" weighted empty src/solvers/walk/weighted_walker/estimate.rs \
    'straight.min(diagonal) - by_rook' \
    'straight - by_rook'

plant "a full deque that drops its oldest" weighted empty src/solvers/walk/weighted_walker/open_set.rs \
    'self.wait(oldest.row.into(), oldest.col.into(), self.now);' \
    '_ = oldest;'

plant "a weighted move of 23 bits" weighted empty src/solvers/walk/weighted_walker/tariff.rs \
    'u32::from(price) * u32::from(weight)' \
    '(u32::from(price) * u32::from(weight)) & 0x7F_FFFF'

plant "the last aim lost by route_from" weighted empty src/solvers/walk/weighted_walker/search.rs \
    'self.open.put_back(self.estimate.aim);' \
    ''

plant "a tie that counts no slow diagonal" weighted empty src/solvers/walk/weighted_walker/tariff.rs \
    '+ u32::from(is_counted))' \
    '+ u32::from(is_counted && weight == 1))'

# Waypoints
plant "a line of sight past a corner" sets empty src/motion/waypoints.rs \
    'row_ends_later > 0 ||' \
    'row_ends_later > 0 || rows != cols ||'

# Graph
plant "a node checked by its low byte" graph empty src/solvers/graph/mod.rs \
    '|&node| node >= nodes' \
    '|&node| node & 0xFF >= nodes'

plant "a 15-bit link in a graph" graph empty src/solvers/graph/storage.rs \
    'Self(index + 1)' \
    'Self((index + 1) & 0x7FFF)'

# Mouse
plant "a flood kept when a wall opens" mouse empty src/solvers/mouse/contest/mod.rs \
    'belief.is_closed() != before.is_closed()' \
    'belief.is_closed() && !before.is_closed()'

plant "a seed lost at a pause" mouse empty src/solvers/mouse/contest/flood.rs \
    'self.cursor = cell + 1;' \
    'self.cursor = (cell + 2).min(ROWS * COLS);'

plant "a link of 9 bits" mouse empty src/solvers/mouse/contest/flood.rs \
    'last.0 |= next as u16;' \
    'last.0 |= next as u16 & 0x1FF;'

# Explorer
plant "a wall that opens for one cell only" explore empty src/solvers/mouse/explorer/flood.rs \
    'self.make_stale(other);' \
    ''

plant "a wind-back that ends at a pause" explore empty src/solvers/mouse/explorer/flood.rs \
    'if head > pause || head == 0 {' \
    'if head >= pause {'

plant "a queue entry of 9 bits" explore empty src/solvers/mouse/explorer/cells.rs \
    '((cell / Self::STEP) as u16)' \
    '((cell / Self::STEP) as u16 & 0x1FF)'

# Racer
plant "a stretch dropped for any longer rival" race empty src/solvers/mouse/racer/timetable.rs \
    'None => slowing,' \
    'None => slowing / 4,'

plant "a stretch dropped for a rival one shorter" race empty src/solvers/mouse/racer/timetable.rs \
    'least * i32::from(more)) as u32' \
    'least * i32::from(more)) as u32 * u32::from(more > 1 || moves < 4)'

plant "a stretch dropped before its bargain" race empty src/solvers/mouse/racer/timetable.rs \
    'as u32 * 2 * side as u32' \
    'as u32 / 2'

plant "a pace that the longest stretch beats" race empty src/solvers/mouse/racer/timetable.rs \
    'if time < pace * cells {' \
    'if time < pace * cells && cells < 24 {'

plant "a reach too long for a zigzag" race empty src/solvers/mouse/racer/timetable.rs \
    '[2, 1, 1, 0];' \
    '[2, 1, 1, 1];'

plant "a pace that overflows a key" race empty src/solvers/mouse/racer/timetable.rs \
    'room / 128' \
    'u32::from(u16::MAX) / 4'

plant "a flood that ends at the wrong distance" race empty src/solvers/mouse/racer/search/flood.rs \
    'distance + 1 < Self::FURTHEST' \
    'distance + 2 < Self::FURTHEST'

plant "a race that ends a move early" race empty src/solvers/mouse/racer/search/drive.rs \
    'key - self.timetable.pace();' \
    'key.saturating_sub(2 * self.timetable.pace());'

plant "a start walled off as a dead end" race empty src/solvers/mouse/racer/floor_plan.rs \
    'Row::only(start.col)' \
    'Row::only(start.col % 16)'

plant "paused stretches out of order" race empty src/solvers/mouse/racer/search/drive.rs \
    'self.paused.pop_front()' \
    'self.paused.pop_back()'

plant "keys of 16 bits" race empty src/solvers/mouse/racer/tile.rs \
    'key >> u16::BITS & 1' \
    '0'

plant "a diagonal of 5 bits" race empty src/solvers/mouse/racer/state.rs \
    'moves << Self::turn_bits(course)' \
    '(moves % 32) << Self::turn_bits(course)'

plant "an acceleration of 15 bits" race empty src/solvers/mouse/racer/dynamics.rs \
    'self.acceleration as u64;' \
    'self.acceleration as u64 & 0x7FFF;'

# The rest
plant "a budget of 16 bits" walk empty src/solvers/shared/budget.rs \
    'u32::from(slices) * Work::SHARES' \
    'slices.wrapping_mul(Work::SHARES as u16).into()'

plant "an unchecked byte of the packed form" packed empty src/formats/packed/record.rs \
    'u32::from_le_bytes(*stored) == checksum' \
    'u32::from_le_bytes(*stored) << 8 == checksum << 8'

plant "a 7-bit radius" sets empty src/maps/footprint.rs \
    '        radius
    }' \
    '        radius & 0x7F
    }'
