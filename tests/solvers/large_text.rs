//! Large maps as text, and in the other parts that take a map.

use gridstep::Direction::{Down, Right};
use gridstep::formats::{Cause, Puzzle, read_movingai, read_occupancy, read_rows, read_typed};
use gridstep::{Graph, GraphError, Grid, ParseError, Pos, words};
use support::checks::convert::grid_of;
use support::reference::floors::{Style, generate};

type Largest = Grid<255, 255, { words(255) }>;

fn read_largest(text: &[u8]) -> Result<Puzzle<255, 255, { words(255) }>, ParseError> {
    read_typed(text)
}

fn scattered(rows: usize, cols: usize) -> Largest {
    grid_of(&generate(Style::Scattered { percent: 30 }, rows, cols, 1))
}

/// Each row of `grid`, with these symbols for wall and floor, and a separator between cells.
fn rows(grid: &Largest, [wall, floor, separator]: [&str; 3]) -> Vec<String> {
    let symbol = |cell| if cell == '#' { wall } else { floor };
    let row = |line: &str| Vec::from_iter(line.chars().map(symbol)).join(separator);
    grid.to_string().lines().map(row).collect()
}

#[test]
fn every_reader_takes_long_rows_and_many() {
    check_every_reader(&[(33, 33), (2, 63), (4, 64), (41, 65), (255, 3), (3, 255)]);
}

#[test]
#[ignore = "slow; .ci/fuzz runs it"]
fn every_reader_takes_the_largest_maps() {
    check_every_reader(&[(40, 64), (81, 65), (100, 100), (255, 255)]);
}

fn check_every_reader(sizes: &[(usize, usize)]) {
    for &(height, width) in sizes {
        let grid = scattered(height, width);
        let lines = |symbols| rows(&grid, symbols).join("\n");
        let clean = read_rows(grid.to_string().as_bytes());
        assert_eq!(clean.map(|it| it.grid).as_ref(), Ok(&grid));
        for text in [
            lines(["#", ".", ""]),
            format!("{height} {width}\n{}", lines(["0", "3", " "])),
            format!("{height}\n{}", lines(["0", "3", " "])),
            format!("1\n{height}\n{}", lines(["#", ".", ""])),
            format!("Ground floor\n{height}x{width}\n{}", lines(["#", ".", ";"])),
            format!(
                "int m[{height}][{width}] = {{\n{}\n}};",
                rows(&grid, ["0", "3", ", "]).join(",\n")
            ),
        ] {
            let typed = read_typed(text.as_bytes()).map(|it| it.grid);
            assert_eq!(typed.as_ref(), Ok(&grid), "{}", &text[..30]);
        }
        let json = format!("[[{}]]", rows(&grid, ["1", "0", ","]).join("],["));
        assert_eq!(read_occupancy(json.as_bytes()).as_ref(), Ok(&grid));
        let header = format!("type octile\nheight {height}\nwidth {width}\nmap\n");
        let movingai = header + &lines(["@", ".", ""]);
        assert_eq!(read_movingai(movingai.as_bytes()), Ok(grid));
    }
}

#[test]
fn one_cell_too_many_is_refused_with_the_true_size() {
    for (rows, cols) in [(256, 2), (2, 256), (300, 300)] {
        let text = format!("{}\n", "#".repeat(cols as usize)).repeat(rows as usize);
        let sized = format!("{rows}\n{text}");
        let cause = Cause::TooLarge {
            rows,
            cols,
            max_rows: 255,
            max_cols: 255,
        };
        for outcome in [
            read_rows(text.as_bytes()),
            read_largest(text.as_bytes()),
            read_largest(sized.as_bytes()),
        ] {
            assert_eq!(outcome.unwrap_err().cause, cause);
        }
    }
}

#[test]
fn three_digits_that_make_a_row_are_no_size() {
    let puzzle = read_largest(b"100\n332").unwrap();
    assert_eq!(puzzle.to_string(), "S##\n..T\n");
    let error = read_largest(b"100\n33\n332").unwrap_err();
    assert_eq!((error.line, error.cause.summary()), (2, "ragged row"));
}

#[test]
fn the_macro_names_a_type_that_fits() {
    let message = |rows, cols| {
        let text = format!("{}\n", ".".repeat(cols)).repeat(rows);
        let error = read_rows::<20, 16, 1>(text.as_bytes()).unwrap_err();
        error.__const_message().__as_str().to_owned()
    };
    assert_eq!(
        message(25, 40),
        "grid!: the map is 25x40 (rows x columns), but its type holds 20x16; \
         it fits `Grid<25, 40, { words(40) }>`"
    );
    assert!(message(40, 32).ends_with("it fits `Grid<40, 32>`"));
    assert!(message(255, 255).ends_with("it fits `Grid<255, 255, { words(255) }>`"));
    for (rows, cols) in [(1, 256), (256, 1)] {
        assert!(message(rows, cols).ends_with("but no `Grid` holds more than 255x255"));
    }
}

#[test]
fn a_picture_reaches_the_last_cell() {
    let (hall, from) = (Largest::open(), Pos::new(253, 253));
    let picture = hall.picture().route(from, [Right, Down]).to_string();
    assert_eq!(picture.len(), 255 * 256);
    assert!(picture.ends_with(&format!("Sv\n{}T\n", ".".repeat(254))));
}

#[test]
fn a_graph_takes_a_large_grid_or_says_why_not() {
    let mut graph = Graph::<1024, 1935>::new();
    graph.set_map(&Grid::<25, 40, 2>::open()).unwrap();
    let too_large = |cells| Err(GraphError::MapTooLarge { cells, nodes: 1024 });
    assert_eq!(graph.set_map(&Largest::open()), too_large(65_025));
    assert_eq!(graph.set_map(&Grid::<255, 32>::open()), too_large(8_160));
    let too_dense = graph.set_map(&Grid::<16, 64, 2>::open());
    assert_eq!(too_dense, Err(GraphError::Full { edges: 1935 }));
    assert_eq!(graph.moves(0, 999), Ok(Some(63)));
}
