//! Twisted Tower.
