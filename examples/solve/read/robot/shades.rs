//! What the shade of a pixel says about its cell, as in ROS's `map_server`.

#[derive(Clone, Copy, PartialEq)]
pub enum Occupancy {
    Free,
    Unknown,
    Occupied,
}

#[derive(Clone, Copy)]
pub enum Scale {
    DarkIsWall,
    LightIsWall,
    /// A shade of 0 to 100, out of 255, is the chance of a wall in per cent.
    Raw,
}

pub struct Shades {
    pub scale: Scale,
    /// A cell is free below this chance of a wall.
    pub free_below: f64,
    pub occupied_above: f64,
}

impl Shades {
    /// Those of ROS's `map_saver`, whose grey of 205 is just too dark to be free.
    pub const USUAL: Self = Self {
        scale: Scale::DarkIsWall,
        free_below: 0.196,
        occupied_above: 0.65,
    };

    /// `level` goes from 0 for black to `white`.
    pub fn occupancy(&self, level: u32, white: u32) -> Occupancy {
        let share = |level| f64::from(level) / f64::from(white);
        let chance = match self.scale {
            Scale::DarkIsWall => share(white - level),
            Scale::LightIsWall => share(level),
            Scale::Raw => (share(level) * 255.0).round() / 100.0,
        };
        match chance {
            _ if chance > 1.0 => Occupancy::Unknown,
            _ if chance > self.occupied_above => Occupancy::Occupied,
            _ if chance < self.free_below => Occupancy::Free,
            _ => Occupancy::Unknown,
        }
    }
}
