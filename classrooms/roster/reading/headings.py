"""What a column holds, by its heading. A teacher's or a guardian's name has a heading that is not listed here."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from games.rules.text import words_of

ROWS_ABOVE_HEADINGS = 40
_LONGEST_HEADING = 80


class Kind(Enum):
    FIRST = auto()
    LAST = auto()
    MORE_LAST = auto()  # a second surname, or Jr.
    WHOLE = auto()
    WHOLE_LAST_FIRST = auto()
    PREFERRED = auto()
    SCHOOL_ID = auto()
    SECTION = auto()
    ROLE = auto()
    STATUS = auto()
    ACTIVE = auto()
    INACTIVE = auto()
    PERSONAL = auto()  # differs from child to child, and is never kept, unless it is a school email
    OTHER = auto()


# Headings without their spaces, accents and filler words. Of two of one kind, the earlier is the better.
_HEADINGS = {
    Kind.FIRST: "firstname first givenname givennames given forename forenames firstnames fname firstnm namefirst "
    "christianname firstmiddlename firstmiddle prenom prenoms primernombre nombrepila vorname voornaam primeironome "
    "usualfirstname usualfirst sfirst",
    Kind.LAST: "lastname last familyname surname surnames lastnames lname lastnm namelast sn lastinitial nomfamille "
    "apellidos apellido primerapellido apellidopaterno apellido1 1erapellido nachname familienname achternaam "
    "sobrenome apelido cognome preferredlastname preferredsurname usualsurname usuallastname slast",
    Kind.MORE_LAST: "segundoapellido apellidomaterno apellido2 2oapellido suffix namesuffix generation",
    Kind.WHOLE: "fullname name names displayname firstlast firstlastname firstnamelastname namefirstlast namesurname "
    "firstnamesurname forenamesurname nomcomplet prenomnom nom noms nombrecompleto nombreapellidos nombreapellido "
    "nombresapellidos nombre nombres nomecompleto nome naam usualname membername roster classroster "
    "classlist list",
    Kind.WHOLE_LAST_FIRST: "lastfirst lastfirstname lastnamefirstname lastnamefirst namelastfirst lastfirstmiddle "
    "lastfirstm lastfirstmi namelastfirstmiddle namelastfirstmi namelfm namelf lfmname sortablename sortname "
    "surnameforename surnamefirstname nomprenom nomprenoms apellidosnombre apellidosnombres apellidonombre",
    Kind.PREFERRED: "preferredfirstname preferredfirst preferredgivenname preferredforename preferredname prefname "
    "preferred chosenname chosenfirstname goesby knownas prenomusage nombrepreferido rufname",
    Kind.SCHOOL_ID: "number num nbr no sisuserid sisid identifier localid permid permanentid idnumber districtid id "
    "otherid uniqueuserid uniqueid admissionnumber admissionno admno adno upn stateid statenumber ssid sasid ine "
    "identifiant matricule matricula nia numero sourcedid userid arborid personid schoolid oen nsn sid",
    Kind.SECTION: "section sectionname sections class classname classtitle homeroom homeroomname period classperiod "
    "reggroup registrationgroup registrationform reg form tutorgroup group groups coursesection course coursename "
    "sectionid classid room classroom teacher teachername homeroomteacher classe division groupe grupo clase curso "
    "seccion klasse gradelevel yeargroup session",
    Kind.ROLE: "role roles rolename usertype userrole type membertype accounttype enrollmenttype persontype rol profil "
    "memberrole",
    Kind.STATUS: "status enrollmentstatus enrolmentstatus enrollstatus enrollmentstate statut estado",
    Kind.ACTIVE: "active isactive enabled enableduser enrolled available availability actif activo",
    Kind.INACTIVE: "inactive archived archivedat archivedon withdrawn dropped suspended",
    Kind.PERSONAL: "schoolemail schoolemailaddress googleemail email emailaddress primaryemail memberemail mail "
    "courriel correo correoelectronico username loginid sisloginid login dob "
    "birthdate dateofbirth datebirth birthday datenaissance fechanacimiento",
    Kind.OTHER: "middlename middle middleinitial mi grade grades gender sex age date score total points phone address "
    "password notes comments race ethnicity iep iepstatus ell ellstatus lunch language sexe sexo edad",
}
_STUDENT = {
    *("student", "students", "stu", "pupil", "pupils", "learner", "learners", "child", "childs", "children", "scholar"),
    *("eleve", "eleves", "alumno", "alumna", "alumnos", "estudiante", "estudiantes", "schuler", "aluno"),
}
_ALSO_NAMES = {"stu", "childs"}
_FILLER = {
    *("legal", "official", "of", "the", "and", "s", "a", "required", "what", "is", "your"),
    *("de", "del", "d", "du", "l", "la", "et", "y"),
}
_OF_THINGS = {
    *("price", "unit price", "cost", "quantity", "qty", "sku", "stock", "brand", "product", "supplier", "vendor"),
    *("author", "isbn", "publisher", "population", "capital", "latitude", "calories", "species", "file size"),
}
_GLUED = re.compile(r"^(?:student|pupil|legal)s?(?=\w{2})")
_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NAMES = {Kind.FIRST, Kind.WHOLE, Kind.WHOLE_LAST_FIRST, Kind.PREFERRED}


class Heading(NamedTuple):
    kind: Kind
    rank: int  # lower is better
    key: str
    says_student: bool


_KNOWN = {key: (kind, rank) for kind, keys in _HEADINGS.items() for rank, key in enumerate(keys.split())}
_KNOWN[""] = (Kind.WHOLE, 1)  # "Student", and nothing else


def heading_of(cell: str) -> Heading | None:
    if len(cell) > _LONGEST_HEADING or cell.count("(") != cell.count(")"):
        return None
    return _read(cell) or (_read(_IN_BRACKETS.sub("", cell)) if cell.endswith((")", "]")) else None)


def _read(cell: str) -> Heading | None:
    words = words_of(cell.replace("#", " number ").replace("'", " "))
    says_student = any(word in _STUDENT or word.startswith(("student", "pupil")) for word in words)
    key = _GLUED.sub("", "".join(word for word in words if word not in _STUDENT and word not in _FILLER))
    if key in _KNOWN and (key or (says_student and _ALSO_NAMES.isdisjoint(words))):
        kind, rank = _KNOWN[key]
        return Heading(kind, rank, key, says_student)
    return None


def heading_score(cells: Sequence[str], *, alone: bool = True) -> int:
    """How much a row looks like the headings of a class list. Without `alone`, one known heading is too few."""
    kinds = {heading.kind for heading in map(heading_of, cells) if heading}
    if kinds.isdisjoint(_NAMES) or (len(kinds) == 1 and not alone):
        return 0
    return len(kinds) + (Kind.FIRST in kinds and Kind.LAST in kinds)


def is_about_things(labels: Sequence[str]) -> bool:
    """Whether a plain "Name" among these headings is a product's, a book's or a place's."""
    return any(" ".join(words_of(label[:_LONGEST_HEADING])) in _OF_THINGS for label in labels)
