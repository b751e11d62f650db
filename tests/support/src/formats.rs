//! What must hold for any bytes. The fuzz targets and the seed replay share these.

use gridstep::formats::{self, Cause, Legend, MazePuzzle, Puzzle, SokobanLevel, Tile};
use gridstep::{Direction, Grid, Maze, ParseError, Pos, Step, Unknown, Walker, Wall};
use std::fmt::Debug;

/// Checks that an error points into `text`, and prints nothing that could steer a terminal.
fn accepted<T>(outcome: Result<T, ParseError>, text: &[u8]) -> Option<T> {
    outcome
        .inspect_err(|error| {
            let line_ends = text.iter().filter(|byte| b"\r\n".contains(byte)).count();
            assert!(
                (1..=line_ends + 1).contains(&(error.line as usize)),
                "{error}"
            );
            assert!(
                (1..=text.len() + 1).contains(&(error.column as usize)),
                "{error}"
            );
            assert!(
                error
                    .to_string()
                    .bytes()
                    .all(|byte| (b' '..=b'~').contains(&byte))
            );
            let ending = match error.cause {
                Cause::TooLarge { rows, cols, .. } if rows.max(cols) > 255 => "255x255",
                Cause::TooLarge { .. } => ">`",
                cause => cause.summary(),
            };
            assert!(error.__const_message().__as_str().ends_with(ending));
        })
        .ok()
}

/// A small capacity reads the same map as a large one, or refuses it with its true size.
fn check_small<T: Debug + ToString>(small: Result<T, ParseError>, text: &str, rows: u8, cols: u8) {
    match small {
        Ok(small) => assert_eq!(small.to_string(), text, "{small:?}"),
        Err(error) => {
            let (rows, cols, max_rows, max_cols) = (rows.into(), cols.into(), 3, 5);
            assert_eq!(
                error.cause,
                Cause::TooLarge {
                    rows,
                    cols,
                    max_rows,
                    max_cols
                }
            );
        }
    }
}

fn check_puzzle(puzzle: &Puzzle<32>) {
    let text = puzzle.to_string();
    assert_eq!(formats::read_rows(text.as_bytes()).as_ref(), Ok(puzzle));
    assert_eq!(formats::read_typed(text.as_bytes()).as_ref(), Ok(puzzle));
    let (rows, cols) = (puzzle.grid.rows(), puzzle.grid.cols());
    check_small(
        formats::read_rows::<3, 5, 1>(text.as_bytes()),
        &text,
        rows,
        cols,
    );
    let marks = [puzzle.source, puzzle.box_at, puzzle.target];
    assert!(marks.iter().flatten().all(|&pos| puzzle.grid.is_floor(pos)));
}

fn cells(rows: u8, cols: u8) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

/// The clean reader against the obvious one, and the one-call solvers against the others.
pub fn parse(data: &[u8]) {
    let puzzle = accepted(formats::read_rows::<32, 32, 1>(data), data);
    let plain = plainly_read(data);
    assert_eq!(puzzle.as_ref().map(Puzzle::to_string), plain);
    let lines: Vec<_> = data.split(|&byte| byte == b'\n').collect();
    accepted(gridstep::min_moves(&lines), data);
    accepted(gridstep::min_pushes(&lines), data);
    let Some((puzzle, text)) = puzzle.zip(plain) else {
        return;
    };
    check_puzzle(&puzzle);

    let fits = puzzle.grid.rows() <= 20 && puzzle.grid.cols() <= 20;
    let rows: Vec<_> = text.lines().collect();
    if let Ok(task) = puzzle.box_task() {
        let mut pusher = gridstep::Pusher::new();
        let pushes = pusher.pushes(&puzzle.grid, task).unwrap();
        assert_eq!(gridstep::min_pushes(&rows).ok(), fits.then_some(pushes));
        let plan: Vec<Step> = pusher
            .plan(&puzzle.grid, task)
            .unwrap()
            .into_iter()
            .flatten()
            .collect();
        check_drawing(&puzzle.grid.picture().plan(task, plan).to_string(), &text);
    } else if let Ok([from, to]) = puzzle.walk_ends() {
        let mut walker = Walker::new();
        let moves = walker.moves(&puzzle.grid, from, to).unwrap();
        let value = |letter| "#ST.".find(letter).unwrap() as u8;
        let matrix: Vec<Vec<u8>> = rows
            .iter()
            .map(|row| row.chars().map(value).collect())
            .collect();
        assert_eq!(gridstep::min_moves(&matrix).ok(), fits.then_some(moves));
        if let Some(route) = walker.route(&puzzle.grid, from, to).unwrap() {
            check_drawing(&puzzle.grid.picture().route(from, route).to_string(), &text);
        }
    }
}

/// A track covers floor, and nothing else.
fn check_drawing(drawing: &str, map: &str) {
    assert_eq!(drawing.replace(['^', '>', 'v', '<'], "."), map);
}

/// `data` as rows of `.#SBT`, if it is a clean map.
fn plainly_read(data: &[u8]) -> Option<String> {
    let text = str::from_utf8(data).ok()?.to_ascii_uppercase();
    let rows = text
        .strip_prefix('\u{feff}')
        .unwrap_or(&text)
        .split(['\r', '\n']);
    let rows = rows.map(|row| row.trim_ascii_start().trim_end_matches([' ', '\t']));
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    let cells = rows.concat();
    let legend = ["#ST.B", "0123"]
        .into_iter()
        .find(|legend| cells.chars().all(|cell| legend.contains(cell)))?;
    let letter = |cell| {
        legend
            .find(cell)
            .map_or('\n', |index| b"#ST.B"[index].into())
    };
    let map: String = (rows.join("\n") + "\n").chars().map(letter).collect();
    let cols = rows.first()?.len();
    let is_sound = rows.len() <= 32 && cols <= 32 && rows.iter().all(|row| row.len() == cols);
    (is_sound && "SBT".chars().all(|mark| map.matches(mark).count() <= 1)).then_some(map)
}

/// Ways to write a map down: before and after it, before and after a row, between rows, round a
/// cell, and between cells.
pub const STYLES: [[&str; 7]; 8] = [
    ["Level 3: the store\n\n", "\n", "", "", "\n", "", ""],
    ["\u{feff}", "\r\n,,\r\n", "", "", "\r\n", "", ","],
    ["sep=;\n", "\nTotal\n", "", ";", "\n", "\"", ";"],
    ["", "", "  ", " ", "\r", "", "\t"],
    [
        "{\"name\": \"a\", \"grid\": [",
        "], \"n\": 3}",
        "\"",
        "\"",
        ", ",
        "",
        "",
    ],
    ["Input: grid = [", "]\nOutput: 3", "[", "]", ",", "\"", ","],
    [
        "# a map\nm = [\n",
        "\n]\n",
        "    [",
        "],  # a row",
        "\n",
        "'",
        ", ",
    ],
    [
        "const M: &[&[u8]] = &[",
        "];",
        "b\"",
        "\"",
        ", /* next */ ",
        "",
        "",
    ],
];

pub fn written(map: &str, [head, tail, open, close, between, quote, comma]: [&str; 7]) -> String {
    let row = |row: &str| {
        let cells: Vec<_> = row
            .chars()
            .map(|cell| format!("{quote}{cell}{quote}"))
            .collect();
        format!("{open}{}{close}", cells.join(comma))
    };
    let rows: Vec<_> = map.lines().map(row).collect();
    format!("{head}{}{tail}", rows.join(between))
}

pub fn read_typed(data: &[u8]) {
    let puzzle = accepted(formats::read_typed::<32, 32, 1>(data), data);
    if let Ok(clean) = formats::read_rows(data) {
        assert_eq!(puzzle, Some(clean));
    }
    if let Some(puzzle) = puzzle {
        check_puzzle(&puzzle);
        let text = written(&puzzle.to_string(), STYLES[data.len() % STYLES.len()]);
        assert_eq!(formats::read_typed(text.as_bytes()), Ok(puzzle), "{text}");
    }
    read_with_legend(data);
    if let Some(grid) = accepted(formats::read_occupancy::<32, 32, 1>(data), data) {
        let text = grid.to_string().replace('.', "0 ").replace('#', "1 ");
        assert_eq!(formats::read_occupancy(text.as_bytes()), Ok(grid), "{text}");
    }
}

/// The symbols for wall, floor, source and target. With no wall, that is any other.
#[derive(Clone, Copy)]
pub struct Symbols(pub [&'static str; 4]);

/// One of each kind: letters, punctuation, wide characters, numbers, words, "all else" and a space.
pub const LEGENDS: [Symbols; 8] = [
    Symbols(["X", "o", "*", "#"]),
    Symbols(["%", "-", "=", "/"]),
    Symbols(["█", "·", "口", "🧀"]),
    Symbols(["-1", "255", "10", "0.5"]),
    Symbols(["rock", "grass", "me", "gold"]),
    Symbols(["", ".", "@", "$"]),
    Symbols(["#", " ", "A", "B"]),
    Symbols(["|", ",", "[", "\""]),
];

impl Legend for Symbols {
    fn tile(&self, symbol: &str) -> Option<Tile> {
        let tiles = [Tile::Wall, Tile::Floor, Tile::Source, Tile::Target];
        let named = self
            .0
            .iter()
            .position(|&it| it == symbol)
            .map(|at| tiles[at]);
        named.or((self.0[0].is_empty() && symbol.chars().count() == 1).then_some(Tile::Wall))
    }

    fn names(&self, symbol: &str) -> bool {
        self.0.contains(&symbol)
    }

    fn needs_separators(&self) -> bool {
        self.0.iter().any(|symbol| symbol.chars().count() > 1)
    }
}

impl Symbols {
    /// The symbol for one of `#.ST`.
    pub fn of(&self, letter: char) -> &'static str {
        match self.0["#.ST".find(letter).unwrap()] {
            "" => "+",
            symbol => symbol,
        }
    }
}

/// The cells that are handed out are those of the map, and it reads back from its plainest form.
fn read_with_legend(data: &[u8]) {
    let legend = LEGENDS[data.len() % LEGENDS.len()];
    let mut seen = Vec::new();
    let keep = |pos, symbol: &str| seen.push((pos, legend.tile(symbol).unwrap()));
    let Some(puzzle): Option<Puzzle<32>> =
        accepted(formats::read_with_legend(data, &legend, keep), data)
    else {
        return assert_eq!(seen, []);
    };
    let (rows, cols, map) = (puzzle.grid.rows(), puzzle.grid.cols(), puzzle.to_string());
    let tiles = map
        .lines()
        .flat_map(str::chars)
        .map(|letter| legend.tile(legend.of(letter)).unwrap());
    assert_eq!(seen, Vec::from_iter(cells(rows, cols).zip(tiles)));
    let small = formats::read_with_legend::<3, 5, 1>(data, &legend, |_, _| {});
    check_small(small, &map, rows, cols);

    let separator = if legend.needs_separators() { " " } else { "" };
    let row =
        |row: &str| Vec::from_iter(row.chars().map(|letter| legend.of(letter))).join(separator);
    let text = Vec::from_iter(map.lines().map(row)).join("\n");
    match formats::read_with_legend(text.as_bytes(), &legend, |_, _| {}) {
        Ok(again) => assert_eq!(puzzle, again, "{text}"),
        // Nothing but spaces is no map, and a number may be a size.
        Err(error) => assert!(
            text.trim().is_empty() || error.cause == Cause::HeadingOrCells,
            "{error}\n{text}"
        ),
    }
}

/// The bits N 1, E 2, S 4 and W 8 of each cell, in the order of the binary form.
pub fn wall_bits(maze: &Maze<32>) -> Vec<u8> {
    let bits = |pos| {
        let sides = Direction::ALL.into_iter().zip([1, 2, 4, 8]);
        sides
            .filter(|&(side, _)| maze.wall(pos, side) != Ok(Wall::Open))
            .map(|(_, bit)| bit)
            .sum()
    };
    let columns =
        (0..maze.cols()).flat_map(|col| (0..maze.rows()).rev().map(move |row| Pos::new(row, col)));
    columns.map(bits).collect()
}

pub fn read_maze(data: &[u8]) {
    let drawn = accepted(formats::read_maze_text::<32, 32>(data), data);
    let in_place = formats::MazeText::<32, 32>::check(data).map(|text| {
        let mut maze = gridstep::Maze::new(32, 32, gridstep::Wall::Open).unwrap();
        text.read_into(&mut maze);
        (maze, text.start, text.goals)
    });
    let at_once = formats::read_maze_text(data).map(|it| (it.maze, it.start, it.goals));
    assert_eq!(in_place, at_once);
    let listed = accepted(formats::read_maze_list(data), data);
    let binary = accepted(formats::read_maze_binary(data), data);
    if let Some(puzzle) = &binary {
        assert!(
            wall_bits(&puzzle.maze)
                .into_iter()
                .eq(data.iter().map(|byte| byte % 16))
        );
    }
    for puzzle in [drawn, listed, binary].into_iter().flatten() {
        let (maze, text) = (&puzzle.maze, puzzle.to_string());
        assert_eq!(
            formats::read_maze_text(text.as_bytes()).as_ref(),
            Ok(&puzzle)
        );
        check_small(
            formats::read_maze_text::<3, 5>(text.as_bytes()),
            &text,
            maze.rows(),
            maze.cols(),
        );
        let bare = MazePuzzle::new(maze.clone());
        assert_eq!(
            formats::read_maze_text(maze.to_string().as_bytes()).as_ref(),
            Ok(&bare)
        );

        let lines = wall_bits(maze)
            .into_iter()
            .enumerate()
            .map(|(index, bits)| {
                let (x, y) = (
                    index / usize::from(maze.rows()),
                    index % usize::from(maze.rows()),
                );
                format!(
                    "{x} {y} {} {} {} {}\n",
                    bits % 2,
                    bits / 2 % 2,
                    bits / 4 % 2,
                    bits / 8
                )
            });
        let from_list = formats::read_maze_list(lines.collect::<String>().as_bytes()).unwrap();
        assert_eq!(wall_bits(&from_list.maze), wall_bits(maze));

        let (view, mut walker) = (maze.view(Unknown::Open), Walker::new());
        let goal = puzzle.goals.iter().next().unwrap();
        let route = walker
            .route(&view, puzzle.start, goal)
            .unwrap()
            .into_iter()
            .flatten();
        let drawing = maze.picture().route(puzzle.start, route).to_string();
        assert_eq!(
            drawing.replace(['^', '>', 'v', '<', 'S', 'G'], " "),
            maze.to_string()
        );
    }
}

pub fn read_movingai(data: &[u8]) {
    let Some(grid): Option<Grid<32>> = accepted(formats::read_movingai(data), data) else {
        return;
    };
    let (rows, cols, plain) = (grid.rows(), grid.cols(), grid.to_string());
    let text = format!(
        "type octile\nheight {rows}\nwidth {cols}\nmap\n{}",
        plain.replace('#', "T")
    );
    check_small(formats::read_movingai::<3, 5, 1>(data), &plain, rows, cols);
    assert_eq!(formats::read_movingai(text.as_bytes()), Ok(grid));
}

pub fn read_sokoban(data: &[u8]) {
    let levels = formats::count_sokoban_levels(data);
    for position in [0, levels + 1] {
        assert!(accepted(formats::read_sokoban::<32, 32>(data, position), data).is_none());
    }
    for position in 1..=levels.min(4) {
        let outcome = formats::read_sokoban(data, position);
        let Some(level): Option<SokobanLevel<32>> = accepted(outcome, data) else {
            continue;
        };
        let (rows, cols, text) = (level.grid.rows(), level.grid.cols(), level.to_string());
        // A level that does not fit is measured without the rows of bare floor at its edges.
        let is_bare = |row: &str| row.bytes().all(|byte| byte == b'-');
        let has_bare_edge = text.lines().take(1).chain(text.lines().last()).any(is_bare);
        match formats::read_sokoban::<3, 5>(data, position) {
            Err(error) if has_bare_edge => {
                assert!(matches!(error.cause, Cause::TooLarge { .. }) && (rows > 3 || cols > 5));
            }
            small => check_small(small, &text, rows, cols),
        }
        let is_marked = |&pos: &Pos| {
            level.boxes.contains(pos) || level.goals.contains(pos) || pos == level.player
        };
        assert!(
            cells(rows, cols)
                .filter(is_marked)
                .all(|pos| level.grid.is_floor(pos))
        );
        assert_eq!(formats::count_sokoban_levels(text.as_bytes()), 1, "{text}");
        assert_eq!(formats::read_sokoban(text.as_bytes(), 1), Ok(level));
    }
}
