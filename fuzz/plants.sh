# The bugs that scripts/plants.sh plants: a name, the target that must find it and its corpus, then
# a file, the text to replace, and the faulty text.

plant "visited by box cell only" push empty src/solvers/push/pusher/search.rs \
    'without(pulls, states.reached);' \
    'without(pulls, [any(states.reached); 4]);'

plant "a walk through the box" push empty src/solvers/push/pusher/search.rs \
    'start_walking(Some(box_at.into()),' \
    'start_walking(None,'

plant "a priced walk through the box" heading_push empty src/solvers/walk/heading_walker/search.rs \
    'self.exclude(obstacle);' \
    ''

plant "a diagonal leak in the ring" push empty src/solvers/push/ring.rs \
    'up & up.moved_right(),' \
    'up & right,'

plant "left and right mixed up" invariants empty src/solvers/push/heading_pusher/estimate.rs \
    'box_at, push, push.turned(quarters))' \
    'box_at, push, push.turned(quarters.min(4 - quarters)))'

plant "a wrong corner of the ring" push empty src/solvers/push/ring.rs \
    'left |= up & left_up;' \
    'left |= up & up_right;'

plant "a carry lost at column 31" walk empty src/row.rs \
    '(exits.wrapping_add(seeds & exits) ^ exits)' \
    '((exits.wrapping_add(seeds & exits) ^ exits) & Word::MAX >> 1)'

plant "the target blocks the player" push empty src/solvers/push/pusher/search.rs \
    'start_walking(None, self.player,' \
    'start_walking(Some(target.into()), self.player,'

plant "a queue that drops entries past 4" large empty src/solvers/shared/queue.rs \
    'let outcome = self.push_back(item);' \
    'let outcome = if self.len() < 4 { self.push_back(item) } else { Ok(()) };'

plant "stale wall labels on reuse" reuse empty src/solvers/push/walls.rs \
    'self.is_stale = self.has_labels;' \
    ''

plant "a stale plan after a failed solve" reuse empty src/solvers/push/pusher/mod.rs \
    'self.playhead.clear();' \
    ''

plant "a push into a new wall" reuse empty src/solvers/push/legs.rs \
    'from.ahead_by(push, 2)' \
    'from.ahead_by(push, 1)'

plant "a step lost between two commands" reuse empty src/solvers/shared/answer.rs \
    'Command::drive(step, len.into())' \
    'Command::drive(step, len.min(3).into())'

plant "a turn not charged" heading_walk empty src/solvers/walk/heading_walker/robot.rs \
    'u32::from(quarters) * ' \
    'u32::from(quarters.min(1)) * '

plant "a cost that overflows 16 bits" heading_push empty src/solvers/push/heading_pusher/search.rs \
    'Some(self.open.now)' \
    'Some(self.open.now & 0xFFFF)'

plant "a maze wall seen from one side" field empty src/maps/terrain.rs \
    'Direction::Up | Direction::Left => from.ahead(direction),' \
    'Direction::Up => from.ahead(direction), Direction::Left => from,'

plant "8-bit distances" field empty src/solvers/walk/field/flood.rs \
    '(distance + 1, tail)' \
    '((distance + 1) & 0xFF, tail)'

plant "a graph searched depth first" graph empty src/solvers/graph/mod.rs \
    'put_back(neighbor)' \
    'put_front(neighbor)'

plant "a slice that drops work" slices empty src/solvers/push/pusher/search.rs \
    'self.row = row;
                return Poll::Pending;' \
    'self.stage = PullStage::PopRow;
                return Poll::Pending;'

plant "a row swept twice in a level" walk empty src/solvers/walk/walker/search.rs \
    '(nth + 1).max(first) - 1' \
    'usize::max(1, first) - 1'

# No random grid needs 256 pushes, so this one is left to the seeds.
plant "an 8-bit push counter" push seeds src/solvers/push/pusher/search.rs \
    'Some(box_start.manhattan(target) + 2 * detours)' \
    'Some((box_start.manhattan(target) + 2 * detours) & 0xFF)'

plant "an unchecked byte of the packed form" packed empty src/formats/packed/record.rs \
    'u32::from_le_bytes(*stored) == checksum' \
    'u32::from_le_bytes(*stored) << 8 == checksum << 8'

plant "a gap in a packed maze's outer wall" packed empty src/formats/packed/walls.rs \
    'cells.moved_left()' \
    'cells'

plant "a carry lost between two words of a row" large empty src/row.rs \
    'slide_right(self.0[index] | carry, exits.0[index])' \
    'slide_right(self.0[index] | carry & 0, exits.0[index])'

plant "an 8-bit count of detours" large empty src/solvers/walk/walker/search.rs \
    '2 * u32::from(self.level)' \
    '2 * u32::from(self.level as u8)'

plant "an 8-bit offset to the next row" large empty src/solvers/walk/field/flood.rs \
    '1, COLS as i16, -1' \
    '1, COLS as i8 as i16, -1'

plant "10-bit distances" large empty src/solvers/walk/field/flood.rs \
    '(distance + 1, tail)' \
    '((distance + 1) & 0x3FF, tail)'

plant "a disc that scrapes corners" sets empty src/maps/footprint.rs \
    '(2 * rows - 1).pow(2)' \
    '(2 * rows).pow(2)'

plant "a wave that does not spread upward" questions empty src/solvers/walk/walker/wave.rs \
    '(first - 1, first - 1)' \
    '(first, first)'

plant "the last of equally near goals" questions empty src/solvers/walk/walker/to_any.rs \
    'met.get_or_insert(Pos::new(row as u8, col));' \
    'met = Some(Pos::new(row as u8, col));'

plant "the nearest reachable cell by moves" questions empty src/solvers/walk/walker/reach.rs \
    'Pos::squared_distance' \
    'Pos::manhattan'

plant "a stale last turn" questions empty src/solvers/walk/heading_walker/search.rs \
    'self.last_heading = heading;' \
    'self.last_heading = heading.or(self.last_heading);'

plant "a side of the box passed over" questions empty src/solvers/push/pusher/flood.rs \
    'here(right) & here(right).moved_left()' \
    'here(right) & here(right).moved_right()'

plant "a cut corner" weighted empty src/solvers/walk/weighted_walker/search.rs \
    'if below && left {' \
    'if below || left {'

plant "a weighted move of 16 bits" weighted empty src/solvers/walk/weighted_walker/search.rs \
    'u32::from(price) * u32::from(weight)' \
    '(u32::from(price) * u32::from(weight)) & 0xFFFF'

plant "an estimate too high for cheap diagonals" weighted empty src/solvers/walk/weighted_walker/estimate.rs \
    'straight.min(diagonal) - by_rook' \
    'straight - by_rook'

plant "a wrong turn in a speed run" race empty src/solvers/mouse/racer/state.rs \
    'next.opposite().alternated(stretch)' \
    'next.opposite()'

plant "16-bit times in a speed run" race empty src/solvers/mouse/racer/tile.rs \
    '(time >> u16::BITS & 1) << FLAGS' \
    '0'

plant "a speed run that gives up a stretch early" race empty src/solvers/mouse/racer/search/drive.rs \
    'rival.lead >= self.timetable.slowing(course)' \
    'true'

plant "a flood wound back too little" explore empty src/solvers/mouse/explorer/flood.rs \
    'self.dropped.further();' \
    'self.dropped.nearer();'

plant "a queue entry of 9 bits" explore empty src/solvers/mouse/explorer/cells.rs \
    '((cell / Self::STEP) as u16)' \
    '((cell / Self::STEP) as u16 & 0x1FF)'

plant "a wall that opens for one cell only" explore empty src/solvers/mouse/explorer/flood.rs \
    'self.make_stale(other);' \
    ''

plant "wall labels capped at 63" push empty src/solvers/push/walls.rs \
    'Label::MIN.saturating_add(self.islands);' \
    'Label::MIN.saturating_add(self.islands.min(62));'

plant "the goals' slack capped at 32 steps" heading_walk empty src/solvers/walk/heading_walker/search.rs \
    'None, slack as i32, NO_LIMIT);' \
    'None, slack.min(32 * u32::from(robot.costs.step)) as i32, NO_LIMIT);'

plant "16 bits of a key in the list" heading_walk empty src/solvers/walk/heading_walker/state.rs \
    '% (1 << (u32::BITS - KEY_SHIFT)))' \
    '% (1 << 16))'

plant "an 8-bit level of pulls" push seeds src/solvers/push/pusher/search.rs \
    'u32::from(self.level);' \
    'u32::from(self.level as u8);'

plant "a 15-bit link in a graph" graph empty src/solvers/graph/links.rs \
    'Self(index + 1)' \
    'Self((index + 1) & 0x7FFF)'

plant "a deque of 32 bands" large empty src/solvers/walk/walker/search.rs \
    'self.bands.put_back(band);' \
    'if self.bands.len() < 32 { self.bands.put_back(band) }'

plant "bands joined without the first" walk empty src/solvers/walk/walker/search.rs \
    'band.first = last.first;' \
    'band.first = last.end;'

plant "a 12-bit level of a wave" questions empty src/solvers/walk/walker/wave.rs \
    'self.level.wrapping_add(1);' \
    'self.level.wrapping_add(1) & 0xFFF;'

plant "a diagonal of 5 bits" race empty src/solvers/mouse/racer/state.rs \
    'self.0 | cells << 2,' \
    'self.0 | (cells & 31) << 2,'

plant "an 8-bit count of goals" explore empty src/solvers/mouse/explorer/flood.rs \
    'self.goals += 1;' \
    'self.goals = (self.goals + 1) & 0xFF;'

plant "a 7-bit radius" sets empty src/maps/footprint.rs \
    '        radius
    }' \
    '        radius & 0x7F
    }'
