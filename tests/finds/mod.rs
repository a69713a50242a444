//! Events, prisoners, townsfolk, the book, heroes, tiers' rules and favours.

mod events;
mod favours;
mod floors;
mod town;
