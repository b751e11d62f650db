//! The packed form, bit by bit, from its description in `docs/packed.md`.

use super::board::{Board, Cell, Dir, Edge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Maze,
    Grid,
    /// Its cells are a board's floor.
    Set,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Maze, Kind::Grid, Kind::Set];

    pub fn letter(self) -> u8 {
        b"MGS"[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Erased,
    Damaged,
    LaterVersion(u8),
    WrongKind(u8),
    TooLarge(u8, u8),
    Short(usize),
}

/// CRC-32 as long division, highest power first.
pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    let bits = bytes
        .iter()
        .flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1));
    let remainder = bits.fold(u32::MAX, |remainder, bit| {
        let divides = (remainder >> 31) as u8 != bit;
        (remainder << 1) ^ if divides { 0x04C1_1DB7 } else { 0 }
    });
    (!remainder.reverse_bits()).to_le_bytes()
}

/// A record with right checksums, whatever it holds.
pub fn seal(header: &[u8], body: &[u8]) -> Vec<u8> {
    [
        header,
        &checksum(header),
        body,
        &checksum(&[header, body].concat()),
    ]
    .concat()
}

/// What a line says of each cell in its row.
#[derive(Clone, Copy)]
enum Question {
    IsFloor,
    MayBeOpen(Dir),
    IsOpen(Dir),
}

fn lines(kind: Kind, rows: usize) -> Vec<(usize, Question)> {
    let mut lines = Vec::new();
    for row in 0..rows {
        if kind != Kind::Maze {
            lines.push((row, Question::IsFloor));
            continue;
        }
        for dir in [Dir::Right, Dir::Down] {
            if dir == Dir::Right || row + 1 < rows {
                lines.extend([
                    (row, Question::MayBeOpen(dir)),
                    (row, Question::IsOpen(dir)),
                ]);
            }
        }
    }
    lines
}

fn body(kind: Kind, board: &Board, (rows, cols): Cell) -> Vec<u8> {
    let mut body = Vec::new();
    for (row, question) in lines(kind, rows) {
        let mut line = vec![0; cols.div_ceil(8)];
        for col in 0..cols {
            let answer = match question {
                Question::IsFloor => board.floor[(row, col)],
                Question::MayBeOpen(dir) => board.edge((row, col), dir) != Edge::Closed,
                Question::IsOpen(dir) => board.edge((row, col), dir) == Edge::Open,
            };
            line[col / 8] |= u8::from(answer) << (col % 8);
        }
        body.extend(line);
    }
    body
}

pub fn pack(kind: Kind, board: &Board) -> Vec<u8> {
    let (rows, cols) = match kind {
        Kind::Set => board
            .floor_cells()
            .iter()
            .fold((0, 0), |(rows, cols), (row, col)| {
                (rows.max(row + 1), cols.max(col + 1))
            }),
        _ => (board.rows, board.cols),
    };
    let header = [kind.letter(), 1, rows as u8, cols as u8];
    seal(&header, &body(kind, board, (rows, cols)))
}

/// The value at the start of `bytes`, and its record's length.
pub fn open(kind: Kind, capacity: Cell, bytes: &[u8]) -> Result<(Board, usize), Refusal> {
    let head = bytes.get(..8).ok_or(Refusal::Short(8))?;
    let (header, rows, cols) = (&head[..4], usize::from(head[2]), usize::from(head[3]));
    if head == [0; 8] || head == [0xFF; 8] {
        return Err(Refusal::Erased);
    } else if head[4..] != checksum(header) || head[1] == 0 {
        return Err(Refusal::Damaged);
    } else if head[1] > 1 {
        return Err(Refusal::LaterVersion(head[1]));
    } else if head[0] != kind.letter() {
        return Err(Refusal::WrongKind(head[0]));
    } else if rows > capacity.0 || cols > capacity.1 {
        return Err(Refusal::TooLarge(head[2], head[3]));
    } else if kind != Kind::Set && rows * cols == 0 {
        return Err(Refusal::Damaged);
    }

    let (lines, line_len) = (lines(kind, rows), cols.div_ceil(8));
    let len = 12 + lines.len() * line_len;
    let record = bytes.get(..len).ok_or(Refusal::Short(len))?;
    let mut board = Board::new(rows, cols);
    for (index, (row, question)) in lines.into_iter().enumerate() {
        for col in 0..cols {
            let answer = record[8 + index * line_len + col / 8] >> (col % 8) & 1 == 1;
            match (question, answer) {
                (Question::IsFloor, _) => board.floor[(row, col)] = answer,
                (Question::MayBeOpen(dir), false) => board.set_edge((row, col), dir, Edge::Closed),
                (Question::MayBeOpen(dir), true) => board.set_edge((row, col), dir, Edge::Unknown),
                (Question::IsOpen(dir), true) => board.set_edge((row, col), dir, Edge::Open),
                (Question::IsOpen(_), false) => {}
            }
        }
    }
    // A record is right if it is what writing this board would give.
    if seal(header, &body(kind, &board, (rows, cols))) == record {
        Ok((board, len))
    } else {
        Err(Refusal::Damaged)
    }
}
