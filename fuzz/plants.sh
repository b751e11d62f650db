# The bugs that scripts/plants.sh plants: a name, the target that must find it and its corpus, then
# a file, the text to replace, and the faulty text.

plant "visited by box cell only" push empty src/solvers/pusher/search.rs \
    '.stands()), lane.won);' \
    '.stands()), [any(lane.won); 4]);'

plant "a walk through the box" push empty src/solvers/pusher/mod.rs \
    'Some(box_at), player, stand)' \
    'None, player, stand)'

plant "a priced walk through the box" heading_push empty src/solvers/heading_walker/drive.rs \
    'self.exclude(box_at);' \
    ''

plant "a diagonal leak in the ring" push empty src/solvers/ring.rs \
    'up & up << 1,' \
    'up & right,'

plant "left and right mixed up" invariants empty src/solvers/heading_pusher/search.rs \
    '_ => (2, 3, corner(right)),' \
    '_ => (2, 3, corner(left)),'

plant "a wrong corner of the ring" push empty src/solvers/ring.rs \
    'left |= up & left_up;' \
    'left |= up & up_right;'

plant "a carry lost at column 31" walk empty src/bits.rs \
    '(passes.wrapping_add(seeds & passes) ^ passes)' \
    '((passes.wrapping_add(seeds & passes) ^ passes) & Row::MAX >> 1)'

plant "the target blocks the player" push empty src/solvers/pusher/mod.rs \
    'start_walk(grid, None,' \
    'start_walk(grid, Some(target),'

plant "a queue that drops entries past 8" walk empty src/solvers/queue.rs \
    'let outcome = self.push_back(item);' \
    'let outcome = if self.storage_len() < 8 { self.push_back(item) } else { Ok(()) };'

plant "stale wall labels on reuse" reuse empty src/solvers/sides.rs \
    'is_stale: true,' \
    'is_stale: false,'

plant "a stale plan after a failed solve" reuse empty src/solvers/pusher/mod.rs \
    'self.progress = Progress::IDLE;' \
    ''

plant "a push into a new wall" reuse empty src/solvers/progress.rs \
    'floor.enter(self.box_at, self.push)?' \
    'self.box_at.ahead(self.push)'

plant "a step lost between two commands" reuse empty src/motion/commands.rs \
    'put_back(steps, step);' \
    ''

plant "a turn not charged" heading_walk empty src/solvers/heading_walker/search.rs \
    'u32::from(quarters) * ' \
    'u32::from(quarters.min(1)) * '

plant "a cost that overflows 16 bits" heading_push empty src/solvers/heading_pusher/search.rs \
    'cost: self.agenda.now,' \
    'cost: self.agenda.now & 0xFFFF,'

plant "a maze wall seen from one side" field empty src/maps/terrain.rs \
    'Direction::Up | Direction::Left => from.ahead(direction),' \
    'Direction::Up => from.ahead(direction), Direction::Left => from,'

plant "8-bit distances" field empty src/solvers/field.rs \
    '(distance + 1, tail)' \
    '((distance + 1) & 0xFF, tail)'

plant "a graph searched depth first" graph empty src/solvers/graph/mod.rs \
    'put_back(neighbor)' \
    'put_front(neighbor)'

# No random grid needs 256 pushes, so this one is left to the seeds.
plant "an 8-bit push counter" push seeds src/solvers/pusher/mod.rs \
    'box_at.manhattan(target) as u16 + 2 * detours;' \
    '(box_at.manhattan(target) as u16 + 2 * detours) & 0xFF;'
