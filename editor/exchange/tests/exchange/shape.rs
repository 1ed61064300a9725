use gridwright_exchange::shape::{Cut, Stencil};
use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::Kind;
use gridwright_runtime::Size;

#[test]
fn a_shape_follows_its_figure_and_its_settings() {
    let cut = Cut { size: Size::new(3, 3), threshold: 0.5, is_inverted: false, is_even: false };
    let rows = |stencil: &Stencil, cut| stencil.cut(cut, Kind::Link).row_strings().join(" ");
    for (ink, ground) in
        [([255, 220, 0, 255], [255; 4]), ([255; 4], [0; 4]), ([250; 4], [20, 20, 60, 255])]
    {
        let is_cross = |x, y| (10..40).contains(&x) && (20..30).contains(&y);
        let picture = image::RgbaImage::from_fn(70, 50, |x, y| {
            image::Rgba(if is_cross(x, y) || is_cross(y, x) { ink } else { ground })
        });
        let cross = Stencil::of_picture(&picture);
        assert_eq!(rows(&cross, cut), ".*. *** .*.");
        assert_eq!(rows(&cross, Cut { is_inverted: true, ..cut }), "*.* ... *.*");
        assert_eq!(rows(&cross, Cut { is_even: true, ..cut }).matches('*').count() % 2, 0);
    }
    assert_eq!(
        rows(&Stencil::of_text("T"), Cut { size: Size::new(5, 5), ..cut }),
        "***** ..*.. ..*.. ..*.. ..*.."
    );
    assert_eq!(rows(&Stencil::of_text("十"), Cut { threshold: 0.15, ..cut }), ".*. *** .*.");
    assert_eq!(rows(&Stencil::of_text(" "), cut), "... ... ...");
}
