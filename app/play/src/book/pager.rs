//! Long lists, a page at a time.

use kit::i18n::{Text, t, texts};
use kit::ui::Icon;
use leptos::prelude::*;

texts! {
    PREVIOUS: "Previous", "이전";
    NEXT: "Next", "다음";
}

/// More moments than a real game has, so that paging is rare.
const MOMENTS_PER_PAGE: usize = 100;

/// Which page of a game's moments is wanted, counting from 1. The game's page provides it.
#[derive(Clone, Copy)]
pub struct MomentsPage(pub u16);

/// The moments of the page that is wanted, and links to the pages on either side.
pub fn one_page<T>(moments: Vec<T>) -> (Vec<T>, AnyView) {
    let last = moments.len().div_ceil(MOMENTS_PER_PAGE).max(1);
    let wanted = use_context::<MomentsPage>().map_or(1, |page| page.0.into());
    let page = wanted.clamp(1, last);
    let to = |page: usize| format!("?page={page}#moments");
    let back = (page > 1).then(|| to(page - 1));
    let forward = (page < last).then(|| to(page + 1));
    let pager = view! { <Pager back=(PREVIOUS, back) forward=(NEXT, forward) /> };
    let shown = moments.into_iter().skip((page - 1) * MOMENTS_PER_PAGE);
    (shown.take(MOMENTS_PER_PAGE).collect(), pager.into_any())
}

/// Links to the pages on either side, where there are any.
#[component]
pub fn Pager(back: (Text, Option<String>), forward: (Text, Option<String>)) -> impl IntoView {
    let button = |rel: &'static str, icon, (label, href): (Text, Option<String>)| {
        Some(view! {
            <a class="button" rel=rel href=href?>
                <Icon name=icon />
                {t(label)}
            </a>
        })
    };
    view! {
        <div class="button-row">
            {button("prev", "previous", back)}
            {button("next", "next", forward)}
        </div>
    }
}
