from allauth.account import views as account
from django.urls import include, path, reverse_lazy
from django.views.generic import RedirectView

from classrooms.web.teacher import passwords
from toutilix_edu import health

urlpatterns = [
    path("health/", health.health, name="health"),
    path("ready/", health.ready, name="ready"),
    path("accounts/login/", account.login, name="account_login"),
    path("accounts/logout/", account.logout, name="account_logout"),
    path("accounts/signup/", account.signup, name="account_signup"),
    path("accounts/password/", passwords.Account.as_view(), name="account_change_password"),
    # allauth sends an account with no password here. It gets one as if it had forgotten it.
    path(
        "accounts/password/set/",
        RedirectView.as_view(pattern_name="account_reset_password"),
        name="account_set_password",
    ),
    path("accounts/reset/", passwords.forgot, name="account_reset_password"),
    path("accounts/reset/sent/", account.password_reset_done, name="account_reset_password_done"),
    path(
        "accounts/reset/<slug:uidb36>/<slug:key>/",
        account.PasswordResetFromKeyView.as_view(success_url=reverse_lazy("account_login")),
        name="account_reset_password_from_key",
    ),
    path("accounts/inactive/", account.account_inactive, name="account_inactive"),
    path("", include("classrooms.web.urls")),
]
