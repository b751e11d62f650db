//! Replaying routes, and turning them into motor commands.
