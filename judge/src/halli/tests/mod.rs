mod bell;
mod cases;
mod endings;
mod properties;
mod rigged;
mod turns;
