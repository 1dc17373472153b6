"""Teachers' accounts."""

AUTH_USER_MODEL = "classrooms.Teacher"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
SESSION_EXPIRE_AT_BROWSER_CLOSE = True  # unless "Remember me" is checked: a classroom's computer is shared
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "classrooms"
ACCOUNT_ADAPTER = "classrooms.signin.accounts.InvitedTeachers"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGOUT_REDIRECT_URL = "account_login"
ACCOUNT_FORMS = {"signup": "classrooms.signin.signup.InvitedSignupForm"}

ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Toutilix Edu] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False  # or anyone could have the school send email to any address
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "classrooms.signin.reset_tokens.ResetTokens"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

# A school shares one address. So the limit of an account comes first, and what it refuses costs the address nothing.
ACCOUNT_RATE_LIMITS = {
    "login": None,  # it would count right passwords, and refuse known browsers
    "login_failed": "5/5m/key,60/5m/ip",
    "login_from_known_browser": "10/5m/key",
    "reset_password": "3/15m/key,100/15m/ip",
    "reset_password_from_key": None,  # its key cannot be guessed
    "signup": "120/m/ip",
}
