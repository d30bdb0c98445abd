mod content;
mod drops;
mod timing;
