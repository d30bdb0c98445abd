//! Which of this machine's addresses a tablet on the same network can reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 3000);

/// Parts of the names of adapters that lead into containers, virtual machines and VPNs.
const VIRTUAL: [&str; 16] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "wsl",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "zerotier",
    "vpn",
    "bridge",
];
const WIRELESS: [&str; 5] = ["wl", "wi-fi", "wifi", "무선", "en0"];

#[derive(Clone, Copy)]
pub struct Listening {
    pub address: SocketAddr,
    /// `http` or `https`.
    pub scheme: &'static str,
}

impl Listening {
    /// The URL for a browser on this machine.
    pub fn own_url(self) -> String {
        if self.address.ip().is_unspecified() {
            format!("{}://localhost:{}", self.scheme, self.address.port())
        } else {
            self.url(self.address)
        }
    }

    /// The URLs for other devices, likeliest first; `None` if the server listens to this machine
    /// only. Looked up afresh each time, since the laptop may have joined another network.
    pub fn network_urls(self) -> Option<Vec<String>> {
        let urls = || {
            reachable(self.address)
                .into_iter()
                .map(|address| self.url(address))
        };
        (!self.address.ip().is_loopback()).then(|| urls().collect())
    }

    /// The best URL for another device, or for this machine if no other can reach it.
    pub fn likeliest_url(self) -> String {
        let best = self.network_urls().into_iter().flatten().next();
        best.unwrap_or_else(|| self.own_url())
    }

    fn url(self, address: SocketAddr) -> String {
        format!("{}://{address}", self.scheme)
    }
}

fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let candidates = interfaces
        .into_iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if interface.is_oper_up() => Some((interface.name, ip)),
            _ => None,
        });
    let ranked = rank(candidates.collect()).into_iter();
    ranked.map(|ip| (ip, bound.port()).into()).collect()
}

fn rank(mut candidates: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    candidates.retain(|(_, ip)| !ip.is_loopback() && !ip.is_link_local());
    candidates.sort_by_cached_key(|(name, ip)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|part| name.contains(part));
        let is_wireless = WIRELESS.iter().any(|start| name.starts_with(start));
        let is_home_range = ip.octets().starts_with(&[192, 168]);
        (is_virtual, !ip.is_private(), !is_wireless, !is_home_range)
    });
    candidates.into_iter().map(|(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(adapters: &[(&str, &str)]) -> Vec<String> {
        let parse = |&(name, ip): &(&str, &str)| (name.to_owned(), ip.parse().unwrap());
        let ranked = rank(adapters.iter().map(parse).collect());
        ranked.iter().map(ToString::to_string).collect()
    }

    #[test]
    fn wifi_comes_before_cables_and_virtual_adapters() {
        let windows = [
            ("vEthernet (WSL)", "172.22.16.1"),
            ("VMware Network Adapter VMnet8", "192.168.56.1"),
            ("이더넷", "192.168.0.7"),
            ("Loopback Pseudo-Interface 1", "127.0.0.1"),
            ("Bluetooth", "169.254.3.9"),
            ("Wi-Fi", "172.30.1.25"),
        ];
        let expected = ["172.30.1.25", "192.168.0.7", "192.168.56.1", "172.22.16.1"];
        assert_eq!(ranked(&windows), expected);

        let linux = [("docker0", "172.17.0.1"), ("wlp2s0", "10.0.0.4")];
        assert_eq!(ranked(&linux), ["10.0.0.4", "172.17.0.1"]);
    }

    #[test]
    fn a_server_bound_to_one_address_offers_only_that() {
        let urls = |address: &str| {
            let (address, scheme) = (address.parse().unwrap(), "https");
            Listening { address, scheme }.network_urls()
        };
        assert_eq!(
            urls("192.168.0.7:3000").unwrap(),
            ["https://192.168.0.7:3000"]
        );
        assert_eq!(urls("127.0.0.1:3000"), None);
    }
}
