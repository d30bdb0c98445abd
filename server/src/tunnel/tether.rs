//! Starting a program that cannot outlive the server, even if the server is killed.

pub use system::Tether;

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// A shell that leads the program's process group, and kills the group when its input ends.
    /// Only the server holds the other end of that pipe.
    pub struct Tether(Child);

    impl Tether {
        /// The program, and whatever it starts, is killed when the tether goes.
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let shell = Command::new("/bin/sh")
                .args(["-c", "read -r line; kill -s KILL 0"])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn();
            let tether = Self(shell?);
            let group = tether.0.id().cast_signed();
            Ok((command.process_group(group).spawn()?, tether))
        }
    }

    impl Drop for Tether {
        fn drop(&mut self) {
            drop(self.0.stdin.take());
            let _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no job objects")]
mod system {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};
    use std::{io, ptr};

    use windows_sys::Win32::System::JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        SetInformationJobObject,
    };
    use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

    /// A job, whose processes Windows kills when its only handle is closed.
    pub struct Tether(OwnedHandle);

    impl Tether {
        /// The program, and whatever it starts, is killed when the tether goes.
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let tether = Self::new()?;
            let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
            // SAFETY: both handles are open.
            if unsafe { AssignProcessToJobObject(tether.0.as_raw_handle(), child.as_raw_handle()) }
                == 0
            {
                let error = io::Error::last_os_error();
                let _ = child.kill();
                return Err(error);
            }
            Ok((child, tether))
        }

        fn new() -> io::Result<Self> {
            // SAFETY: both arguments may be null, and the handle is ours alone.
            let job = unsafe {
                HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null()))
            };
            let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
            let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
            limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
            let size = size_of_val(&limits).try_into().map_err(io::Error::other)?;
            let (class, limits) = (JobObjectExtendedLimitInformation, &raw const limits);
            // SAFETY: the handle is open, and `limits` has the type and size that the class takes.
            if unsafe { SetInformationJobObject(job.as_raw_handle(), class, limits.cast(), size) }
                == 0
            {
                return Err(io::Error::last_os_error());
            }
            Ok(Self(job))
        }
    }
}
