//! Who is calling, as far as limits go.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRef, FromRequestParts};
use axum::http::request::Parts;

use super::Limits;
use crate::deployment::FarGuest;

/// An IPv4 address, or the block of IPv6 addresses that one home is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress {
    ip: IpAddr,
    /// So that no visitor through the tunnel can use up the limits of a device at home.
    is_far: bool,
}

impl From<IpAddr> for ClientAddress {
    fn from(ip: IpAddr) -> Self {
        let ip = match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip @ IpAddr::V4(_) => ip,
        };
        Self { ip, is_far: false }
    }
}

impl<S: Sync> FromRequestParts<S> for ClientAddress
where
    Limits: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let is_far = FarGuest::of(request).is_some();
        let forwarded = if is_far {
            seen_by_cloudflare(request).or_else(|| forwarded_for(request))
        } else {
            forwarded_for(request).filter(|_| Limits::from_ref(state).trust_proxy)
        };
        let ip = forwarded.or(peer.map(|peer| peer.ip()));
        let address = Self::from(ip.unwrap_or(Ipv6Addr::UNSPECIFIED.into()));
        Ok(Self { is_far, ..address })
    }
}

/// Cloudflare writes this header itself, whatever the visitor sent.
fn seen_by_cloudflare(request: &Parts) -> Option<IpAddr> {
    let mut lines = request.headers.get_all("cf-connecting-ip").iter();
    lines.next_back()?.to_str().ok()?.parse().ok()
}

/// The last address in `X-Forwarded-For`. Only that one is the proxy's own. A caller can write the
/// others.
fn forwarded_for(request: &Parts) -> Option<IpAddr> {
    let line = request
        .headers
        .get_all("x-forwarded-for")
        .iter()
        .next_back()?;
    let last = line.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let last = str::from_utf8(last).ok()?.trim();
    last.parse()
        .or_else(|_| last.parse().map(|socket: SocketAddr| socket.ip()))
        .ok()
}
