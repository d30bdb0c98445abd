//! A line chart that fits any width: the lines stretch, and the labels are ordinary text.

use std::fmt::Write;

use judge::Seat;
use kit::ui::erased;
use leptos::prelude::*;

/// The most gaps between the rules across a chart.
const MOST_STEPS: u32 = 4;

pub struct Line {
    /// For the legend.
    pub label: AnyView,
    /// Whose colour and dashes to draw it in.
    pub owner: Seat,
    /// A share of the width, from 0 to 1, and a value.
    pub points: Vec<(f64, u32)>,
}

/// What to write under the left and right ends.
pub struct Axis(pub AnyView, pub AnyView);

#[component]
pub fn Chart(
    /// What the chart shows, for those who cannot see it.
    label: String,
    lines: Vec<Line>,
    axis: Axis,
    #[prop(optional)] dotted: bool,
    /// Whether the values are milliseconds, which are labelled in seconds.
    #[prop(optional)]
    in_seconds: bool,
) -> impl IntoView {
    let values = lines
        .iter()
        .flat_map(|line| &line.points)
        .map(|&(_, value)| value);
    let (step, steps) = scale(values.max().unwrap_or(0));
    let top = f64::from(step) * f64::from(steps);
    let unit = if in_seconds { 1_000.0 } else { 1.0 };
    let rule =
        |n: u32| view! { <span>{(f64::from(n) * f64::from(step) / unit).to_string()}</span> };

    let (mut strokes, mut legend) = (Vec::new(), Vec::new());
    for Line {
        label,
        owner,
        points,
    } in lines
    {
        let (mut path, mut dots) = (String::new(), String::new());
        for (x, value) in points {
            let at = format!(
                "{:.2} {:.2}",
                x * 100.0,
                100.0 - f64::from(value) / top * 100.0
            );
            let _ = write!(path, "{}{at}", if path.is_empty() { 'M' } else { 'L' });
            let _ = write!(dots, "M{at}h0");
        }
        strokes.push(view! {
            <g data-owner=owner.0>
                <path class="chart-line" d=path />
                {dotted.then(|| view! { <path class="chart-dots" d=dots /> })}
            </g>
        });
        legend.push(view! {
            <li data-owner=owner.0>
                <svg viewBox="0 0 36 8" aria-hidden="true">
                    <path class="chart-line" d="M2 4H34" />
                </svg>
                {label}
            </li>
        });
    }
    view! {
        <figure class="chart">
            <div class="chart-plot" role="img" aria-label=label>
                <div class="chart-rules">{erased((0..=steps).rev().map(rule))}</div>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    {strokes}
                </svg>
            </div>
            <p class="chart-axis">
                <span>{axis.0}</span>
                <span>{axis.1}</span>
            </p>
            <ul class="chart-legend">{legend}</ul>
        </figure>
    }
}

/// A round step, and how many of them reach `highest`.
fn scale(highest: u32) -> (u32, u32) {
    let mut round =
        (0..10).flat_map(|power| [1, 2, 5].map(|digit| 10_u32.pow(power).saturating_mul(digit)));
    let step = round.find(|step| highest.div_ceil(*step) <= MOST_STEPS);
    let step = step.unwrap_or(u32::MAX);
    (step, highest.div_ceil(step).max(1))
}

#[cfg(test)]
mod tests {
    use super::scale;

    #[test]
    fn the_scale_is_round_and_reaches_the_highest_value() {
        assert_eq!(scale(0), (1, 1));
        assert_eq!(scale(56), (20, 3));
        assert_eq!(scale(2_000), (500, 4));
        assert_eq!(scale(u32::MAX), (2_000_000_000, 3));
    }
}
