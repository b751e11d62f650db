//! A known map, dressed as people keep it, must read as that very map or be refused.

use crate::formats::{LEGENDS, Symbols};
use arbitrary::{Result, Unstructured};
use gridstep::formats::{Legend, read_sokoban, read_typed, read_with_legend};

const TITLES: [&str; 5] = ["Room 101", "Loading...", "Level 1", "Карта", "Ground floor"];
const NUMBERINGS: [&str; 5] = ["#1.2", "# 3a", "- 1 -", "--- 12 ---", "** 2 **"];
const REMARKS: [&str; 5] = [
    "door",
    "keep this row clear at all times",
    "row 3",
    "ok",
    "北の廊下",
];
const SET_OFF: [&str; 8] = [" ", ",", "\t", "<-", ": ", " - ", " # ", "; "];
const COMMENTS: [&str; 4] = ["/* top */", "/* 3,3; [x */", "/**/", "/* was\n3,3,3,\n*/"];

/// Returns whether the typed map was read.
pub fn check(data: &[u8]) -> bool {
    let mut tailor = Tailor {
        u: Unstructured::new(data),
        may_refuse: false,
        is_all_else_wall: false,
    };
    let is_read = tailor.check_typed().unwrap();
    tailor.may_refuse = false;
    tailor.check_sokoban().unwrap();
    is_read
}

struct Tailor<'a> {
    u: Unstructured<'a>,
    /// Whether the text so far leaves room for doubt.
    may_refuse: bool,
    is_all_else_wall: bool,
}

impl Tailor<'_> {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> Result<T> {
        self.u.choose(choices).copied()
    }

    /// No more input means no more dress.
    fn sometimes(&mut self) -> Result<bool> {
        self.pick(&[false, false, false, true])
    }

    fn risks(&mut self) -> Result<bool> {
        let does = self.sometimes()?;
        self.may_refuse |= does;
        Ok(does)
    }

    /// Rows of `floor` and `#`, with `marks` on different cells.
    fn map(&mut self, floor: char, marks: &str) -> Result<Vec<Vec<char>>> {
        let (rows, cols) = (self.u.int_in_range(2..=6)?, self.u.int_in_range(2..=9)?);
        let cells = (0..rows * cols).map(|_| self.pick(&[floor, floor, '#']));
        let mut cells = cells.collect::<Result<Vec<_>>>()?;
        let mut free: Vec<_> = (0..cells.len()).collect();
        for mark in marks.chars() {
            cells[free.swap_remove(self.u.choose_index(free.len())?)] = mark;
        }
        Ok(cells.chunks(cols).map(Vec::from).collect())
    }

    fn check_typed(&mut self) -> Result<bool> {
        let map = self.map('.', "ST")?;
        let built_in = [Symbols(["#", ".", "S", "T"]), Symbols(["0", "3", "1", "2"])];
        // The last two need another dress.
        let own = self
            .sometimes()?
            .then(|| self.pick(&LEGENDS[..6]))
            .transpose()?;
        let legend = own.map_or_else(|| self.pick(&built_in), Ok)?;
        let cell = |&letter: &char| legend.of(letter);
        self.may_refuse |= own.is_some();
        self.is_all_else_wall = legend.tile("?").is_some();
        let rows: Vec<Vec<_>> = map
            .iter()
            .map(|row| row.iter().map(cell).collect())
            .collect();
        // Two columns are doubted beside most numbers, and `0,1,2` may be numbering.
        let column = rows.iter().map(|row| row[0]).collect::<String>();
        let counts = |cells: &str| ["012", "0123"].contains(&cells);
        self.may_refuse |= rows[0].len() == 2 || counts(&rows[0].concat()) || counts(&column);
        let mut text = match self.u.int_in_range(0..=2)? {
            0 => self.table(&rows, legend.needs_separators())?,
            1 => self.flat_array(&rows)?,
            _ => self.markdown(&rows)?,
        };
        if self.sometimes()? {
            text = format!("{}\n{text}\n{}", self.pick(&TITLES)?, self.pick(&TITLES)?);
        }
        let outcome = match own {
            Some(legend) => read_with_legend(text.as_bytes(), &legend, |_, _| {}),
            None => read_typed::<32, 32, 1>(text.as_bytes()),
        };
        match &outcome {
            Ok(puzzle) => assert_eq!(puzzle.to_string(), printed(&map), "\n{text}"),
            Err(error) => assert!(self.may_refuse, "{error}\n{text}"),
        }
        Ok(outcome.is_ok())
    }

    fn table(&mut self, rows: &[Vec<&str>], needs_separators: bool) -> Result<String> {
        let separator = self.pick(&["", " ", ",", ";", "\t", ", "][needs_separators.into()..])?;
        let mut lines: Vec<_> = rows.iter().map(|row| row.join(separator)).collect();
        // Empty cells at opposite edges leave rows of one length, and no map to expect.
        if !separator.trim_matches(' ').is_empty() && rows[0].len() > 2 && self.sometimes()? {
            let (first, second) = (&rows[0][1..], &rows[1][..rows[1].len() - 1]);
            let holes = [
                separator,
                &first.join(separator),
                "\n",
                &second.join(separator),
                separator,
            ];
            let outcome = read_typed::<32, 32, 1>(holes.concat().as_bytes());
            assert!(outcome.is_err(), "{}", holes.concat());
        }
        self.annotate(&mut lines)?;
        if self.sometimes()? {
            lines.insert(0, format!("{} {}", rows.len(), rows[0].len()));
        }
        Ok(lines.join(self.pick(&["\n", "\r\n", "\n\n"])?))
    }

    fn flat_array(&mut self, rows: &[Vec<&str>]) -> Result<String> {
        let (height, cols) = (rows.len(), rows[0].len());
        let heads = [
            format!("int m[{height}*{cols}] = {{"),
            format!("int m[{height}][{cols}] =\n{{"),
            format!("#define W {cols}\n#define H {height}\nint m[W * H] = {{"),
            format!("#define MAP_WIDTH {cols}\n#define TILE_WIDTH 99\nint m[] = {{"),
            format!("const int nRows = {height};\nint m[CELLS] = {{"),
            format!("const N: usize = {cols};\nconst M: [u8; {height} * N] = ["),
            format!("{{\"width\": {cols}, \"cells\": ["),
            "m = np.array([".into(),
            "m = [".into(),
        ];
        let form = self.u.choose_index(heads.len())?;
        let tail = ["};", "};", "};", "};", "};", "];", "]}", "])", "]"][form];
        let wrap = match self.risks()? {
            // With no width stated, only these two cannot pass for another map.
            true if form >= 7 => self.pick(&[1, height * cols])?,
            true => self.u.int_in_range(1..=height * cols)?,
            false => cols,
        };
        let mut lines = Vec::new();
        for cells in rows.concat().chunks(wrap) {
            let mut line = String::new();
            for cell in cells {
                if self.sometimes()? {
                    line += self.pick(&COMMENTS[..3])?;
                }
                line += &format!("{cell}, ");
            }
            lines.push(line);
        }
        self.annotate(&mut lines)?;
        Ok(format!("{}\n{}\n{tail}", heads[form], lines.join("\n")))
    }

    fn markdown(&mut self, rows: &[Vec<&str>]) -> Result<String> {
        let cols = rows[0].len();
        let start = self.u.int_in_range(0..=1)?;
        let prefix = if self.risks()? { "" } else { "Column" };
        let heading = (start..start + cols).map(|col| format!("| {prefix}{col} "));
        let mut lines: Vec<_> = rows
            .iter()
            .map(|row| format!("| {} |", row.join(" | ")))
            .collect();
        self.annotate(&mut lines)?;
        let (heading, rule) = (heading.collect::<String>(), "|:-:".repeat(cols));
        Ok(format!("{heading}|\n{rule}|\n{}", lines.join("\n")))
    }

    /// Puts comments and bare remarks on either side of the first and the last row.
    fn annotate(&mut self, lines: &mut [String]) -> Result<()> {
        // Where all else is wall, `ok<-@.$` is a true row. So one row gets no remark, to show the width.
        let mut remarks_left = lines.len() - 1;
        for index in [0, lines.len() - 1] {
            let line = &mut lines[index];
            if self.sometimes()? {
                *line = format!("{} {line}", self.pick(&COMMENTS)?);
            }
            if self.risks()? && (remarks_left > 0 || !self.is_all_else_wall) {
                remarks_left = remarks_left.saturating_sub(1);
                let (remark, gap) = (self.pick(&REMARKS)?, self.pick(&SET_OFF)?);
                *line = match self.u.int_in_range(0..=2)? {
                    0 => format!("{line}{gap}{remark}"),
                    1 => format!("{remark}{gap}{line}"),
                    _ => format!("{remark}{gap}{line}{gap}{remark}"),
                };
            }
            if self.sometimes()? {
                *line = format!("{line} // {}", self.pick(&REMARKS)?);
            }
        }
        Ok(())
    }

    fn check_sokoban(&mut self) -> Result<()> {
        let mut map = self.map('-', "@$.")?;
        let is_walled = self.u.arbitrary()?;
        if is_walled {
            let wall = vec!['#'; map[0].len()];
            map.insert(0, wall.clone());
            map.push(wall);
            map = map
                .iter()
                .map(|row| [&['#'], &row[..], &['#']].concat())
                .collect();
        }
        if !is_walled {
            // An aisle from top to bottom, so that no wall shuts a row out.
            let aisle = map
                .iter()
                .find_map(|row| row.iter().position(|&cell| cell == '@'));
            let cells = map.iter_mut().map(|row| &mut row[aisle.unwrap()]);
            cells
                .filter(|cell| **cell == '#')
                .for_each(|cell| *cell = '-');
        }
        let level = printed(&map);
        // Spaces after a row's last wall are no floor.
        let has_tail = level
            .lines()
            .any(|row| row.ends_with('-') && row.trim_end_matches('-').ends_with('#'));
        let space = if has_tail { "-" } else { " " };
        let mut text = level.replace('-', self.pick(&["-", space, "_"])?);
        self.may_refuse |= text.lines().any(|row| row.trim().is_empty());
        let has_rules = is_walled && self.sometimes()?;
        if has_rules {
            let rule = self
                .pick(&["-", "_", " "])?
                .repeat(self.u.int_in_range(1..=40)?);
            text = format!("{rule}\n{text}{rule}\n");
        }
        // Without a title, this may be what a larger level prints.
        let width = level.find('\n');
        let is_printed = has_rules && text.starts_with('-') && text.find('\n') == width;
        if self.sometimes()? || is_printed {
            let titles = [TITLES, NUMBERINGS].concat();
            text = format!("{}\n{text}{}", self.pick(&titles)?, self.pick(&titles)?);
        }
        match read_sokoban::<32, 32>(text.as_bytes(), 1) {
            Ok(read) => assert_eq!(read.to_string(), level, "\n{text}"),
            Err(error) => assert!(self.may_refuse, "{error}\n{text}"),
        }
        Ok(())
    }
}

fn printed(map: &[Vec<char>]) -> String {
    map.iter()
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect()
}
