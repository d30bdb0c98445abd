mod cards;
mod matches;
mod physics;
mod properties;
mod rigged;
