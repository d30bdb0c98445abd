//! A touch lands on what is drawn under it.

use judge::village::{Tile, WallSpot};

use crate::canvas::camera::{Camera, Subject, off_plan, on_plan, wall_off_plan, wall_on_plan};

#[test]
fn a_touch_finds_the_tile_that_is_drawn_there_however_the_view_is_set() {
    let sizes = [(1_180.0, 820.0), (780.0, 1_688.0), (740.0, 360.0)];
    for (size, zoom) in sizes
        .into_iter()
        .flat_map(|size| [0.1, 1.0, 9.0].map(|zoom| (size, zoom)))
    {
        let (mut camera, at) = (Camera::default(), on_plan(Tile(15, 20).centre()));
        camera.size = size;
        camera.pinch(zoom);
        camera.follow(
            Subject {
                at,
                ..Subject::default()
            },
            1.0,
        );
        camera.drag((30.0, -20.0));
        for tile in [Tile(15, 20), Tile(16, 22), Tile(17, 19)] {
            let standing = camera.stand(on_plan(tile.centre()), 100.0).unwrap();
            assert_eq!(off_plan(camera.to_plan(standing.foot)).tile(), tile);
        }
    }
}

#[test]
fn a_touch_finds_the_spot_on_either_wall() {
    for spot in [WallSpot(-7_400, 700), WallSpot(600, 3_200)] {
        assert_eq!(wall_off_plan(wall_on_plan(spot)), spot);
    }
}
